#pragma once

#include "app/migration/fix_plan.h"
#include "app/project/project.h"

class QAction;
class QWidget;

namespace vuescope {

/// The commands that fix the open folder, take that back, and report on it.
class FolderCommands : public QObject {
    Q_OBJECT

public:
    FolderCommands(QWidget *window, Project &project);

    QList<QAction *> actions() const { return {m_fix, m_undo, m_report}; }

Q_SIGNALS:
    void reportMade(const QString &html);
    void noticed(const QString &text);

private:
    void offerFixes();
    /// Returns the files that were written.
    FixPlan write(const FixPlan &plan);
    void undo();
    void makeReport();
    void enableActions();

    QWidget *m_window;
    Project &m_project;
    FixPlan m_written;
    QAction *m_fix;
    QAction *m_undo;
    QAction *m_report;
};

} // namespace vuescope
