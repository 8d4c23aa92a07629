#include "app/project/project.h"

#include "app/files/source_files.h"

#include <QDateTime>
#include <QElapsedTimer>
#include <QFileInfo>

namespace vuescope {
namespace {

ProjectFile summaryOf(const CheckedFile &checked)
{
    const Diagnostics diagnostics = checked.analysis.allDiagnostics();
    ProjectFile file{checked.path, {}, true, checked.error, SeverityCounts(diagnostics)};
    const LineIndex lines(diagnostics.empty() ? QString() : checked.analysis.text);
    Fixer fixer(checked.analysis);
    for (const Diagnostic &diagnostic : diagnostics) {
        file.findings.push_back(
            {diagnostic, lines.locate(diagnostic.range.start), fixer.fixFor(diagnostic).has_value()});
    }
    return file;
}

} // namespace

Project::Project(Workspace &workspace) : m_workspace(workspace)
{
    m_nextSurvey.setSingleShot(true);
    connect(&m_nextSurvey, &QTimer::timeout, this, &Project::survey);
    connect(&m_scan, &FolderScan::progressed, this, &Project::resultsChanged);
    connect(&workspace, &Workspace::fileChanged, this, &Project::survey);
    connect(&workspace, &Workspace::folderChanged, this, &Project::followFolder);
    connect(&workspace.preferences(), &Preferences::choicesChanged, this, [this] {
        if (choices() != m_checkedWith) {
            checkAll();
        }
    });
    checkAll();
}

void Project::followFolder()
{
    m_scan.cancel();
    m_survey.cancel();
    m_files.clear();
    m_listed = false;
    Q_EMIT folderChanged();
    Q_EMIT resultsChanged();
    checkAll();
}

void Project::checkAll()
{
    m_checkedWith = choices();
    m_checksAll = true;
    m_scan.cancel();
    survey();
}

void Project::survey()
{
    using namespace std::chrono_literals;
    if (folder().isEmpty()) {
        return;
    }
    m_survey.start([this, folder = folder()](SyntaxChecker &) {
        QElapsedTimer timer;
        timer.start();
        std::vector<ProjectFile> listed;
        for (const QString &path : sourceFilesIn(folder)) {
            const QFileInfo file(path);
            listed.push_back({path, {file.size(), file.metadataChangeTime().toMSecsSinceEpoch()}});
        }
        // However large the folder, surveys take at most a hundredth of the time.
        return [this, listed = std::move(listed),
                pause = std::max(2000ms, std::chrono::milliseconds(timer.elapsed() * 100))] {
            m_nextSurvey.start(pause);
            if (!m_scan.isRunning()) {
                adopt(listed);
            }
        };
    });
}

void Project::adopt(std::vector<ProjectFile> listed)
{
    const bool all = std::exchange(m_checksAll, false);
    QStringList changed;
    for (ProjectFile &file : listed) {
        const auto known = std::ranges::lower_bound(m_files, file.path, {}, &ProjectFile::path);
        if (!all && known != m_files.end() && known->path == file.path && known->stamp == file.stamp) {
            file = *known;
        } else {
            changed << file.path;
        }
    }
    if (!std::exchange(m_listed, true) || !changed.isEmpty() || listed.size() != m_files.size()) {
        m_files = std::move(listed);
        checkFiles(changed);
    }
}

void Project::checkFiles(const QStringList &paths)
{
    m_scan.start(paths, m_checkedWith, [this](const CheckedFile &checked) {
        return [this, summary = summaryOf(checked)] {
            ProjectFile &file = *std::ranges::lower_bound(m_files, summary.path, {}, &ProjectFile::path);
            const auto stamp = file.stamp;
            file = summary;
            file.stamp = stamp;
        };
    });
}

} // namespace vuescope
