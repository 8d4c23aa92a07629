#pragma once

#include "app/editor/editor_tabs.h"
#include "app/project/navigator.h"
#include "app/project/project.h"

namespace vuescope {

class SearchPane;

/// For the open folder, and the open texts as they are now.
std::shared_ptr<Navigator> navigatorFor(const Workspace &workspace, const Project &project);

/// The commands that lead from a template to other places of the project, and back.
class GoCommands : public QObject {
    Q_OBJECT

public:
    GoCommands(EditorTabs &tabs, Workspace &workspace, Inspection &inspection, Project &project, SearchPane &search);

    const QList<QAction *> &commands() const { return m_commands; }

Q_SIGNALS:
    void notice(const QString &text);

private:
    using Question = Navigator::Answer (Navigator::*)(const QString &, const FileAnalysis &, int);

    /// Asks about the caret on a worker, and calls `act` if there is a definition.
    void ask(Question question, const std::function<void(const Definition &, const std::shared_ptr<Navigator> &)> &act);
    void goTo(const Definition &definition);
    void goBack();

    struct Visit {
        QPointer<Document> document;
        int caret = 0;
    };

    EditorTabs &m_tabs;
    Workspace &m_workspace;
    Inspection &m_inspection;
    Project &m_project;
    QList<QAction *> m_commands;
    std::vector<Visit> m_history;
    Job m_job;
};

} // namespace vuescope
