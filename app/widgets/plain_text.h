#pragma once

#include <QLabel>
#include <QMessageBox>

// Qt guesses whether a string is rich text. Whatever may hold a user's text goes through these, which never guess.
namespace vuescope {

QString plainToolTip(const QString &text);
/// `asHtml` gets as much of the text as is shown, and must escape it.
QString toolTipFrom(const QString &text, QString (*asHtml)(const QString &));
/// For a menu entry or a tab, where `&` would mark a shortcut.
QString withoutMnemonics(const QString &text);
QLabel *makePlainLabel(const QString &text = {});

QMessageBox::StandardButton askPlainly(QWidget *parent, QMessageBox::Icon icon, const QString &text,
                                       const QString &detail = {},
                                       QMessageBox::StandardButtons buttons = QMessageBox::Ok,
                                       QMessageBox::StandardButton preferred = QMessageBox::NoButton);

/// A one-line label that shortens its text to fit, instead of widening its window.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(Qt::TextElideMode mode = Qt::ElideRight);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    Qt::TextElideMode m_mode;
};

} // namespace vuescope
