#include "app/inspection/pane.h"

namespace vuescope {

void Pane::refreshOn(void (Inspection::*signal)()) { connect(&m_inspection, signal, this, &Pane::invalidate); }

void Pane::invalidate()
{
    m_outdated = true;
    if (m_onScreen) {
        catchUp();
    }
}

void Pane::setOnScreen(bool onScreen)
{
    if (onScreen) {
        catchUp();
    }
    if (std::exchange(m_onScreen, onScreen) && !onScreen) {
        withdraw();
    }
}

void Pane::catchUp()
{
    if (std::exchange(m_outdated, false)) {
        refresh();
    }
}

} // namespace vuescope
