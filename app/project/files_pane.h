#pragma once

#include "app/inspection/pane.h"
#include "app/project/project.h"

class QLabel;
class QLineEdit;

namespace vuescope {

class GroupTree;

/// The folder's files, by subfolder, each with its number of problems.
class FilesPane : public Pane {
    Q_OBJECT

public:
    FilesPane(Inspection &inspection, Project &project, QAction *checkAgain);

private:
    void refresh() override;
    void showCurrentFile();

    Project &m_project;
    QLineEdit *m_filter;
    GroupTree *m_tree;
    QLabel *m_summary;
};

} // namespace vuescope
