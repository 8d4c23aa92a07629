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
    /// Its size and time of change when it was last listed.
    std::pair<qint64, qint64> stamp{};
    bool checked = false;
    /// Why it could not be read.
    QString error{};
    SeverityCounts counts{};
    std::vector<Finding> findings{};
};

/// The files of the workspace's folder with their problems, as they are on disk.
///
/// It looks for changes every few seconds. Watching would take one of a user's limited inotify handles for each file.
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
    bool isBusy() const { return m_scan.isRunning() || (!folder().isEmpty() && !m_listed); }
    void checkAll();

Q_SIGNALS:
    void folderChanged();
    void resultsChanged();
    void openRequested(const QString &path, std::optional<vuescope::LineColumn> place);

private:
    void followFolder();
    void survey();
    void adopt(std::vector<ProjectFile> listed);
    void checkFiles(const QStringList &paths);

    Workspace &m_workspace;
    std::vector<ProjectFile> m_files;
    ReadingChoices m_checkedWith;
    bool m_listed = false;
    /// Whether the next survey checks every file, changed or not.
    bool m_checksAll = false;
    LatestJob m_survey;
    QTimer m_nextSurvey;
    FolderScan m_scan;
};

} // namespace vuescope
