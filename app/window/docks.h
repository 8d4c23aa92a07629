#pragma once

#include "app/document/workspace.h"
#include "app/project/project.h"
#include "app/stepper/stepper.h"
#include "app/window/dock_id.h"

#include <QDockWidget>
#include <QMainWindow>

namespace vuescope {

class ProblemsPane;
class RenderPane;
class SearchPane;
class TreePane;

/// Creates the panes, each in its dock.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow &window, Workspace &workspace, Inspection &inspection, Project &project, Stepper &stepper);

    QDockWidget *operator[](DockId id) const { return dock(id); }
    /// Gives all panes the size of text that the user has chosen.
    void applyZoom(int points);
    /// One for each pane, which shows it and gives it the keyboard.
    const QList<QAction *> &showCommands() const { return m_showCommands; }
    QAction *checkFolderCommand() const { return m_checkFolder; }

    TreePane &tree() const { return *m_tree; }
    RenderPane &render() const { return *m_render; }
    ProblemsPane &problems() const { return *m_problems; }
    SearchPane &search() const { return *m_search; }

private:
    void add(DockId id, const QString &title, QWidget *pane);
    QDockWidget *dock(DockId id) const { return m_docks[static_cast<size_t>(id)]; }

    void updateTitles();

    QMainWindow &m_window;
    Inspection &m_inspection;

    std::array<QDockWidget *, std::size(dockEntries)> m_docks{};
    QList<QAction *> m_showCommands;
    QAction *m_checkFolder;
    TreePane *m_tree;
    RenderPane *m_render;
    ProblemsPane *m_problems;
    SearchPane *m_search;
};

} // namespace vuescope
