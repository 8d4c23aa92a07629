#pragma once

#include "app/document/workspace.h"
#include "app/project/folder_scan.h"
#include "parser/text/line_index.h"

namespace vuescope {

struct Finding {
    Diagnostic diagnostic;
    LineColumn place;
    bool fixable = false;
};

struct ProjectFile {
    QString path;
    bool checked = false;
    /// Why it could not be read.
    QString error{};
    SeverityCounts counts{};
    std::vector<Finding> findings{};
};

/// The files of the workspace's folder with their problems, as they are on disk.
class Project : public QObject {
    Q_OBJECT

public:
    explicit Project(Workspace &workspace);

    const QString &folder() const { return m_workspace.folder(); }
    ReadingChoices choices() const { return m_workspace.preferences().choicesFor(folder()); }
    /// Sorted by path.
    const std::vector<ProjectFile> &files() const { return m_files; }
    QString relativePath(const QString &path) const
    {
        return path.mid(folder().size() + (folder().endsWith(u'/') ? 0 : 1));
    }

    FolderScan &scan() { return m_scan; }
    void checkAll();

Q_SIGNALS:
    void folderChanged();
    void resultsChanged();
    void openRequested(const QString &path, std::optional<vuescope::LineColumn> place);

private:
    void setPaths(const QStringList &paths);
    void checkAgain(const QString &path);

    Workspace &m_workspace;
    std::vector<ProjectFile> m_files;
    ReadingChoices m_checkedWith;
    QStringList m_changedPaths;
    LatestJob m_recheck;
    FolderScan m_scan;
};

} // namespace vuescope
