#include "app/editor/tab_bar.h"

#include "app/widgets/icons.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyleOptionTab>

namespace vuescope {
namespace {

constexpr int closeMarkSize = 14;

} // namespace

void TabBar::startMeasuring()
{
    m_measures = true;
    // The one way to ask for a new layout.
    setElideMode(elideMode());
}

QSize TabBar::tabSizeHint(int index) const
{
    return m_measures ? QTabBar::tabSizeHint(index) + QSize(closeMarkSize + 2, 0) : QSize(1, 1);
}

void TabBar::initStyleOption(QStyleOptionTab *option, int index) const
{
    QTabBar::initStyleOption(option, index);
    option->rightButtonSize = {closeMarkSize - 6, closeMarkSize};
}

QRect TabBar::closeMarkOf(int index) const
{
    const QRect tab = tabRect(index);
    return {tab.right() - closeMarkSize - 6, tab.center().y() - closeMarkSize / 2 + 1, closeMarkSize, closeMarkSize};
}

void TabBar::paintEvent(QPaintEvent *event)
{
    QTabBar::paintEvent(event);
    QPainter painter(this);
    const QIcon mark = themedIcon("dismiss");
    for (int index = 0; index < count(); ++index) {
        if (event->rect().intersects(closeMarkOf(index))) {
            mark.paint(&painter, closeMarkOf(index));
        }
    }
}

int TabBar::tabClosedBy(const QMouseEvent &click) const
{
    const QPoint point = click.position().toPoint();
    const int index = tabAt(point);
    const bool isOnMark = click.button() == Qt::LeftButton && closeMarkOf(index).adjusted(-2, -2, 2, 2).contains(point);
    return isOnMark || click.button() == Qt::MiddleButton ? index : -1;
}

void TabBar::mousePressEvent(QMouseEvent *event)
{
    m_pressed = tabClosedBy(*event);
    if (m_pressed < 0) {
        QTabBar::mousePressEvent(event);
    }
}

void TabBar::mouseReleaseEvent(QMouseEvent *event)
{
    const int pressed = std::exchange(m_pressed, -1);
    if (pressed < 0) {
        QTabBar::mouseReleaseEvent(event);
    } else if (pressed == tabClosedBy(*event)) {
        Q_EMIT tabCloseRequested(pressed);
    }
}

} // namespace vuescope
