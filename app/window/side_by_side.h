#pragma once

#include "app/document/workspace.h"
#include "app/inspection/inspection.h"

#include <QMainWindow>

namespace vuescope {

/// The command that gives the room of all panes to Vue 2 and Vue 3 side by side, and gives it back.
class SideBySide : public QObject {
    Q_OBJECT

public:
    SideBySide(QMainWindow &window, Workspace &workspace, Inspection &inspection);

    QAction *command() const { return m_command; }
    /// The layout to remember, which is never that of the comparison.
    QByteArray usualLayout() const { return m_dock != nullptr ? m_usualLayout : m_window.saveState(); }

private:
    void enter();
    void leave();

    QMainWindow &m_window;
    Workspace &m_workspace;
    Inspection &m_inspection;
    QAction *m_command;
    QDockWidget *m_dock = nullptr;
    QByteArray m_usualLayout;
};

} // namespace vuescope
