#pragma once

#include <QLabel>
#include <QStyledItemDelegate>

// Our sentences put code between backticks. These draw it as code, and take nothing else for markup.
namespace vuescope {

struct ProsePiece {
    QString text;
    bool isCode;

    bool operator==(const ProsePiece &) const = default;
};

/// Backticks within the code, as of a template literal, stay.
std::vector<ProsePiece> piecesOf(const QString &prose);
/// For where nothing can be drawn differently, such as a menu.
QString withoutCodeMarks(const QString &prose);
QString proseToolTip(const QString &prose);
/// One line, shortened to fit.
void drawProse(QPainter &painter, QRect room, const QString &prose);

/// It wraps, and has its number of lines whatever it says, so that its neighbours stay where they are.
class ProseLabel : public QLabel {
public:
    ProseLabel(const char *name, int lines);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    int m_lines;
};

class ProseDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace vuescope
