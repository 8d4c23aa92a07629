#pragma once

#include "app/folder/group_tree.h"
#include "app/inspection/pane.h"
#include "app/project/navigator.h"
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
    void findUses(const Definition &component, const std::shared_ptr<Navigator> &navigator);

Q_SIGNALS:
    void exportRequested(const QString &text, const QString &suffix);

private:
    void refresh() override;
    void search();
    /// `find` runs on any worker.
    void run(const std::function<std::vector<Range>(const CheckedFile &)> &find);
    /// A line for each, as `vuescope-cli query` prints them.
    QString matchesAsText() const;
    void clear();

    Project &m_project;
    QueryField *m_query;
    GroupTree *m_tree;
    ElidedLabel *m_summary;
    QAction *m_copy;
    QAction *m_export;
    bool m_searched = false;
    /// What the matches are, where they are not those of the field.
    QString m_subject;
    /// By path.
    std::map<QString, std::vector<PlaceRow>> m_matches;
    /// The files that could not be searched, each with its reason.
    std::vector<PlaceRow> m_unread;
    int m_searchedCount = 0;
    FolderScan m_scan;
};

} // namespace vuescope
