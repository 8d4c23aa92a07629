#pragma once

#include "app/project/folder_scan.h"
#include "parser/text/line_index.h"

namespace vuescope {

struct Finding {
    Diagnostic diagnostic;
    LineColumn place;
    bool fixable = false;
};

/// A fix for Vue 3 counts as one too.
std::vector<Finding> findingsOf(const FileAnalysis &file, const Diagnostics &diagnostics);

/// What checking a file gave.
struct FileResult {
    /// Why it could not be read.
    QString error{};
    bool isWithoutVue = false;
    SeverityCounts counts{};
    std::vector<Finding> findings{};
};

struct ProjectFile {
    SourceFile source;
    /// Empty until it has been checked.
    std::optional<FileResult> result{};

    const FileResult &resultSoFar() const
    {
        static const FileResult nothing;
        return result ? *result : nothing;
    }
};

/// The files of a folder with their problems, as they are on disk.
///
/// It looks for changes every few seconds. Watching would take one of a user's limited inotify handles for each folder.
class Project : public QObject {
    Q_OBJECT

public:
    Project();

    /// An empty `folder` closes the project. Files are checked again only as far as something has changed.
    void open(const QString &folder, const ReadingChoices &choices, const FileFilter &filter);
    const QString &folder() const { return m_folder; }
    FileChecker checker() const { return FileChecker(m_choices, m_projects); }

    /// The same, with findings for Vue 3 whatever the user chose.
    FileChecker migrationChecker() const
    {
        ReadingChoices choices = m_choices;
        choices.migration = true;
        return FileChecker(choices, m_projects);
    }
    /// Sorted by path. Those that turn out to be without Vue stay in the list.
    const std::vector<ProjectFile> &files() const { return m_files; }
    /// As people read it.
    QString relativePath(const QString &path) const { return displayPath(pathBelow(m_folder, path).value_or(path)); }
    LeftOut leftOut() const;
    /// What went wrong with the folder as a whole.
    QStringList notes() const;

    FolderScan &scan() { return m_scan; }
    bool isBusy() const { return m_scan.isRunning() || (m_survey.isBusy() && m_surveyed == nullptr); }
    /// Looks for changes now.
    void survey();
    void checkAll();

Q_SIGNALS:
    void folderChanged();
    void resultsChanged();
    void openRequested(const QString &path, std::optional<vuescope::LineColumn> place);

private:
    struct Survey {
        Listing listing;
        /// One for each file.
        std::vector<FileStamp> stamps;

        bool operator==(const Survey &) const = default;
    };

    void adopt(const std::shared_ptr<const Survey> &survey);

    QString m_folder;
    ReadingChoices m_choices;
    FileFilter m_filter;
    std::shared_ptr<Projects> m_projects = std::make_shared<Projects>();
    /// What the files were listed from. Null where all are to be checked anew.
    std::shared_ptr<const Survey> m_surveyed;
    std::vector<ProjectFile> m_files;
    QString m_surveyFailure;
    Job m_survey;
    QTimer m_nextSurvey;
    FolderScan m_scan;
};

} // namespace vuescope
