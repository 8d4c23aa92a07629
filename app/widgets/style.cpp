#include "app/widgets/style.h"

#include "app/widgets/colors.h"

#include <QApplication>
#include <QDockWidget>
#include <QPainter>
#include <QStyleOption>
#include <QTabBar>
#include <QTabWidget>

namespace vuescope {

namespace {

/// The widget that shows whether the keyboard is in a pane or in the editor. Null for any other place.
QWidget *focusMarkFor(QWidget *focused)
{
    for (QWidget *each = focused; each != nullptr; each = each->parentWidget()) {
        if (qobject_cast<QDockWidget *>(each) != nullptr) {
            return each;
        }
        if (each->objectName() == u"editorTabs") {
            return static_cast<QTabWidget *>(each)->tabBar();
        }
    }
    return nullptr;
}

} // namespace

Style::Style() : QProxyStyle("Fusion")
{
    connect(qApp, &QApplication::focusChanged, this, [](QWidget *before, QWidget *now) {
        for (QWidget *const mark : {focusMarkFor(before), focusMarkFor(now)}) {
            if (mark != nullptr) {
                mark->update(0, 0, mark->width(), 3 * mark->fontMetrics().height());
            }
        }
    });
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    const bool mayMark =
        element == CE_DockWidgetTitle || (element == CE_TabBarTabShape && option->state.testFlag(State_Selected));
    const bool isMarked = mayMark && widget != nullptr && widget == focusMarkFor(QApplication::focusWidget());
    if (isMarked && element == CE_DockWidgetTitle) {
        painter->fillRect(option->rect, colors().node);
    }
    QProxyStyle::drawControl(element, option, painter, widget);
    if (isMarked) {
        painter->fillRect(QRect(option->rect.topLeft(), QSize(option->rect.width(), 2)), colors().tip);
    }
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{

    QProxyStyle::drawPrimitive(element, option, painter, widget);
    // Fusion makes an edge by darkening the window's colour.
    if (isDarkPalette() && (element == PE_IndicatorCheckBox || element == PE_FrameMenu)) {
        painter->save();
        painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    return metric == PM_MenuPanelWidth ? 1 : QProxyStyle::pixelMetric(metric, option, widget);
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget, QStyleHintReturn *details) const
{
    // A click selects a row, and must not also move the caret where the desktop opens things with one click.
    if (hint == SH_ItemView_ActivateItemOnSingleClick || hint == SH_DialogButtonBox_ButtonsHaveIcons) {
        return 0;
    }
    if (hint == SH_TabBar_ElideMode) {
        return Qt::ElideNone;
    }
    return QProxyStyle::styleHint(hint, option, widget, details);
}

} // namespace vuescope
