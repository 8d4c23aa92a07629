#pragma once

#include "app/inspection/pane.h"
#include "app/project/project.h"

class QComboBox;
class QLineEdit;

namespace vuescope {

class ElidedLabel;
class GroupTree;

/// The problems of the whole folder, by file or by code. With Vue 3 readiness on, it is the migration's summary.
class FindingsPane : public Pane {
    Q_OBJECT

public:
    FindingsPane(Inspection &inspection, Project &project);

private:
    void refresh() override;
    bool passes(const Finding &finding, bool pathMatches, const QString &filter) const;

    Project &m_project;
    QComboBox *m_grouping;
    QComboBox *m_severity;
    QLineEdit *m_filter;
    GroupTree *m_tree;
    ElidedLabel *m_summary;
};

} // namespace vuescope
