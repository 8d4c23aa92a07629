#include "app/widgets/style.h"

#include "app/widgets/icons.h"

#include <QPainter>
#include <QStyleOption>

namespace vuescope {

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    if (element != PE_IndicatorTabClose) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return;
    }
    if (option->state.testFlag(State_MouseOver)) {
        painter->fillRect(option->rect, option->palette.highlight());
    }
    themedIcon("dismiss").paint(painter, alignedRect(Qt::LeftToRight, Qt::AlignCenter, {14, 14}, option->rect));
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget, QStyleHintReturn *details) const
{
    // A click selects a row, and must not also move the caret where the desktop opens things with one click.
    if (hint == SH_ItemView_ActivateItemOnSingleClick || hint == SH_DialogButtonBox_ButtonsHaveIcons) {
        return 0;
    }
    return QProxyStyle::styleHint(hint, option, widget, details);
}

} // namespace vuescope
