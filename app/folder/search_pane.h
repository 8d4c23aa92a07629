#pragma once

#include "app/folder/group_tree.h"
#include "app/inspection/pane.h"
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
    void clear();

    Project &m_project;
    QueryField *m_query;
    GroupTree *m_tree;
    ElidedLabel *m_summary;
    bool m_searched = false;
    /// By path.
    std::map<QString, std::vector<PlaceRow>> m_matches;
    /// The files that could not be searched, each with its reason.
    std::vector<PlaceRow> m_unread;
    int m_searchedCount = 0;
    FolderScan m_scan;
};

} // namespace vuescope
