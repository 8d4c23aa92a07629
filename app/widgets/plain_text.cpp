#include "app/widgets/plain_text.h"

#include "app/files/paths.h"

#include <QCoreApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace vuescope {

QString plainToolTip(const QString &text)
{
    return toolTipFrom(text, [](const QString &shown) { return shown.toHtmlEscaped(); });
}

QString toolTipFrom(const QString &text, QString (*asHtml)(const QString &))
{
    constexpr qsizetype longest = 1500;
    constexpr qsizetype longestUnwrapped = 80;
    if (text.isEmpty()) {
        return {};
    }
    const QString shown = text.size() > longest ? text.left(longest) + u'…' : text;
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > longestUnwrapped ? "pre-wrap" : "pre", asHtml(displayPath(shown)));
}

QString withoutMnemonics(const QString &text) { return displayPath(text).replace(u'&', "&&"); }

QLabel *makePlainLabel(const QString &text)
{
    auto *const label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QMessageBox::StandardButton askPlainly(QWidget *parent, QMessageBox::Icon icon, const QString &text,
                                       const QString &detail, QMessageBox::StandardButtons buttons,
                                       QMessageBox::StandardButton preferred)
{
    // The informative text of a message box ignores the format, so both parts go into the main text.
    QMessageBox box(icon, "Vuescope", {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(displayPath(detail.isEmpty() ? text : text + "\n\n" + detail));
    box.setDefaultButton(preferred);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

ElidedLabel::ElidedLabel(Qt::TextElideMode mode) : m_mode(mode)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), m_mode, contentsRect().width()));
}

bool ElidedLabel::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty()) {
        QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainToolTip(text()), this);
        return true;
    }
    return QLabel::event(event);
}

} // namespace vuescope
