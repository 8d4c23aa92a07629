#pragma once

#include "app/inspection/inspection.h"

#include <QWidget>

namespace vuescope {

/// A pane that does its work only while it can be seen, and catches up when it is shown.
class Pane : public QWidget {
public:
    /// Its dock says so. To Qt, a pane behind another tab is still visible.
    void setOnScreen(bool onScreen);

protected:
    explicit Pane(Inspection &inspection) : m_inspection(inspection) {}

    Inspection &inspection() const { return m_inspection; }

    void refreshOn(void (Inspection::*signal)());
    void invalidate();
    bool isOnScreen() const { return m_onScreen; }
    /// During refresh: whether the pane was out of sight until now, and so has no place of the user's to keep.
    bool isAppearing() const { return !m_onScreen; }

private:
    /// Brings the pane up to date with the inspection.
    virtual void refresh() = 0;
    /// Called when it has gone out of sight.
    virtual void withdraw() {}
    void catchUp();

    Inspection &m_inspection;
    bool m_onScreen = false;
    bool m_outdated = true;
};

} // namespace vuescope
