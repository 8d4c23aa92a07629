#pragma once

#include "app/widgets/findable.h"
#include "app/widgets/wrapped_code.h"
#include "parser/inspect/compare/alignment.h"

#include <QAbstractScrollArea>

namespace vuescope {

/// A read-only view of code that lays out only the rows on screen. QPlainTextEdit needs seconds for a render
/// function of half a megabyte on one line, and this text is replaced at every key.
class CodeView : public QAbstractScrollArea, public Findable {
    Q_OBJECT

public:
    CodeView(const char *name, const QString &accessibleName);

    const QString &text() const { return m_code.text(); }
    /// Keeps the scroll position. `changes` has an entry for each line, or none.
    void setText(const QString &text, std::vector<Change> changes = {});
    /// For text that a worker has wrapped, to what fittingColumns was then.
    void setCode(WrappedCode code);
    int fittingColumns() const;
    void setEmptyText(const QString &text);
    void setColoured(bool coloured) { m_coloured = coloured; }
    void setMarks(std::vector<CodeRange> marks);
    const std::vector<CodeRange> &marks() const { return m_marks; }
    void scrollTo(int position);
    /// Moves the caret to the next run of changed lines, and wraps around.
    void goToNextChange();
    /// Gives the tooltip for a token.
    void setExplainer(std::function<QString(Text)> explain) { m_explain = std::move(explain); }
    QPoint pointAt(int position) const;

    QWidget *asWidget() override { return this; }
    QString findableText() const override { return text(); }
    void watchText(QObject *receiver, const std::function<void()> &changed) override
    {
        connect(this, &CodeView::textReplaced, receiver, changed);
    }
    Range selection() const override { return {selected().start, selected().end}; }
    void select(Range range) override;
    void markFound(const std::vector<Range> &ranges) override;

Q_SIGNALS:
    void textReplaced();
    void caretMoved(int position);
    void activated(int position);
    /// -1 when the pointer has left the text.
    void hovered(int position);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    int rowHeight() const { return fontMetrics().lineSpacing() + 1; }
    int leftMargin() const;
    int visibleRows() const { return std::max(1, viewport()->height() / rowHeight()); }

    void display(WrappedCode code);
    void replaceWith(WrappedCode code);
    void layOut(QTextLayout &layout, const WrappedCode::Row &row) const;
    void paintRow(QPainter &painter, const WrappedCode::Row &row, int top) const;
    int positionAt(QPoint point) const;
    std::optional<int> caretTargetOf(const QKeyEvent &event) const;
    void moveCaret(int position, bool extendsSelection);
    void copy() const;
    void selectAll();
    CodeRange selected() const { return {std::min(m_anchor, m_caret), std::max(m_anchor, m_caret)}; }

    WrappedCode m_code{{}, 1};
    std::vector<Change> m_changes;
    std::vector<CodeRange> m_marks;
    std::vector<Range> m_found;
    QString m_emptyText;
    std::function<QString(Text)> m_explain;
    int m_caret = 0;
    int m_anchor = 0;
    bool m_coloured = true;
};

} // namespace vuescope
