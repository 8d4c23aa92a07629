#pragma once

#include "app/inspection/pane.h"
#include "app/project/group_tree.h"
#include "app/project/project.h"
#include "app/widgets/query_field.h"

namespace vuescope {

class ElidedLabel;

/// Runs the tree's kind of search over every file of the folder.
class SearchPane : public Pane {
    Q_OBJECT

public:
    SearchPane(Inspection &inspection, Project &project);
    /// Takes over the tree's search, if there is one, and runs it.
    void searchLikeTree();

private:
    void refresh() override;
    void search();

    Project &m_project;
    QueryField *m_query;
    GroupTree *m_tree;
    ElidedLabel *m_summary;
    bool m_searched = false;
    /// By path.
    std::map<QString, std::vector<PlaceRow>> m_matches;
    FolderScan m_scan;
};

} // namespace vuescope
