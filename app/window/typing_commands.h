#pragma once

#include "app/editor/editor_tabs.h"
#include "app/project/project.h"

namespace vuescope {

/// The commands that work on the text around the caret.
class TypingCommands : public QObject {
    Q_OBJECT

public:
    TypingCommands(EditorTabs &tabs, Workspace &workspace, Inspection &inspection, Project &project);

    /// Null entries are separators.
    const QList<QAction *> &commands() const { return m_commands; }

Q_SIGNALS:
    void notice(const QString &text);

private:
    void complete(Editor &editor);
    void grow(Editor &editor);
    void shrink(Editor &editor);

    Workspace &m_workspace;
    Inspection &m_inspection;
    Project &m_project;
    QList<QAction *> m_commands;
    /// The selections that led to the last one here.
    std::vector<Range> m_grown;
    Job m_completing;
};

} // namespace vuescope
