#pragma once

#include <QLabel>
#include <QMessageBox>

// Qt guesses whether a string is rich text. Whatever may hold a user's text goes through these, which never guess.
namespace vuescope {

QString plainToolTip(const QString &text);
/// For a menu entry or a tab, where `&` would mark a shortcut.
QString withoutMnemonics(const QString &text);
QLabel *makePlainLabel(const QString &text = {});
/// A label that wraps, and is two lines high whatever it says, so that its neighbours stay where they are.
QLabel *makeTwoLineLabel(const char *name);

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
