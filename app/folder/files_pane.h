#pragma once

#include "app/inspection/pane.h"
#include "app/project/project.h"
#include "app/storage/preferences.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace vuescope {

class GroupTree;

/// The folder's files, by subfolder, each with its number of problems.
class FilesPane : public Pane {
    Q_OBJECT

public:
    FilesPane(Inspection &inspection, Project &project, Preferences &preferences, QAction *checkAgain);

private:
    void refresh() override;
    void showCurrentFile();
    QWidget *makeFilterControls(Preferences &preferences);
    QString summary() const;

    Project &m_project;
    QLineEdit *m_filter;
    GroupTree *m_tree;
    QLabel *m_summary;
    /// The file on show has no row yet.
    bool m_awaitsCurrentFile = false;
};

} // namespace vuescope
