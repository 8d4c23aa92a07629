#include "app/project/project.h"

#include "parser/migrate/upgrade/upgrader.h"

#include "app/project/file_names.h"

#include "parser/migrate/fix/fix.h"

#include <QElapsedTimer>

namespace vuescope {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds shortestPause = 2s;

FileResult resultOf(const CheckedFile &checked)
{
    const Diagnostics diagnostics = checked.analysis.allDiagnostics();
    return {checked.error, checked.isWithoutVue, SeverityCounts(diagnostics),
            findingsOf(checked.analysis, diagnostics)};
}

const QString &pathOf(const ProjectFile &file) { return file.source.path; }

} // namespace

std::vector<Finding> findingsOf(const FileAnalysis &file, const Diagnostics &diagnostics)
{
    const LineIndex lines(diagnostics.empty() ? QString() : file.text);
    Fixer fixer(file);
    Upgrader upgrader(file);
    std::vector<Finding> findings;
    for (const Diagnostic &diagnostic : diagnostics) {
        findings.push_back({diagnostic, lines.locate(diagnostic.range.start),
                            fixer.fixFor(diagnostic) || upgrader.upgradeFor(diagnostic).fix});
    }
    return findings;
}

Project::Project()
{
    m_nextSurvey.setSingleShot(true);
    connect(&m_nextSurvey, &QTimer::timeout, this, &Project::survey);
    connect(&m_scan, &FolderScan::progressed, this, &Project::resultsChanged);
    connect(&m_survey, &Job::failed, this, [this](const QString &reason) {
        m_surveyFailure = reason;
        m_nextSurvey.start(shortestPause);
        Q_EMIT resultsChanged();
    });
}

void Project::open(const QString &folder, const ReadingChoices &choices, const FileFilter &filter)
{
    const bool otherFolder = std::exchange(m_folder, folder) != folder;
    const bool otherChoices = std::exchange(m_choices, choices) != choices;
    const bool otherFilter = std::exchange(m_filter, filter) != filter;
    if (otherFolder) {
        m_files.clear();
    }
    if (otherFolder || otherChoices) {
        checkAll();
    } else if (otherFilter) {
        survey();
    }
    if (otherFolder) {
        Q_EMIT folderChanged();
    }
}

LeftOut Project::leftOut() const
{
    LeftOut leftOut = m_surveyed != nullptr ? m_surveyed->listing.leftOut : LeftOut();
    leftOut.withoutVue = static_cast<int>(std::ranges::count_if(
        m_files, [](const ProjectFile &file) { return file.resultSoFar().isWithoutVue && isHtmlName(pathOf(file)); }));
    return leftOut;
}

QStringList Project::notes() const
{
    QStringList notes = m_surveyed != nullptr ? m_surveyed->listing.notes : QStringList();
    if (const QString failure = m_surveyFailure.isEmpty() ? m_scan.failure() : m_surveyFailure; !failure.isEmpty()) {
        notes.prepend(tr("The folder cannot be checked: %1.").arg(failure));
    }
    return notes;
}

void Project::checkAll()
{
    m_surveyed = nullptr;
    m_projects = std::make_shared<Projects>();
    survey();
    m_scan.cancel();
}

void Project::survey()
{
    m_survey.cancel();
    m_surveyFailure.clear();
    if (m_folder.isEmpty()) {
        return;
    }
    m_survey.start([this, folder = m_folder, filter = m_filter, previous = m_surveyed,
                    projects = m_projects](Job::Run &run) {
        QElapsedTimer timer;
        timer.start();
        auto survey = std::make_shared<Survey>(Survey{listFolder(folder, filter, &run.cancelled()), {}});
        std::ranges::transform(survey->listing.files, std::back_inserter(survey->stamps), stampOf, &SourceFile::path);
        const bool setupChanged = projects->isOutdated();
        const bool same = previous != nullptr && *previous == *survey;
        // Surveys take a twentieth of the time, unless that would keep a change from showing for long.
        const auto pause =
            std::clamp<std::chrono::milliseconds>(std::chrono::milliseconds(timer.elapsed() * 20), shortestPause, 8s);
        return [this, changed = same ? nullptr : survey, setupChanged, pause] {
            m_nextSurvey.start(pause);
            if (setupChanged || (changed == nullptr && !m_scan.failure().isEmpty())) {
                checkAll();
            } else if (changed != nullptr && !m_scan.isRunning()) {
                adopt(changed);
            }
        };
    });
}

void Project::adopt(const std::shared_ptr<const Survey> &survey)
{
    std::vector<ProjectFile> files;
    std::vector<SourceFile> toCheck;
    auto known = m_files.begin();
    for (const SourceFile &source : survey->listing.files) {
        known =
            std::find_if(known, m_files.end(), [&](const ProjectFile &file) { return pathOf(file) >= source.path; });
        const bool unchanged =
            m_surveyed != nullptr && known != m_files.end() && known->source == source &&
            m_surveyed->stamps[static_cast<size_t>(known - m_files.begin())] == survey->stamps[files.size()];
        files.push_back({source, unchanged ? std::move(known->result) : std::nullopt});
        if (!unchanged) {
            toCheck.push_back(source);
        }
    }
    m_files = std::move(files);
    m_surveyed = survey;
    m_scan.start(std::move(toCheck), checker(), [this](const CheckedFile &checked) {
        return [this, path = checked.path, result = resultOf(checked)] {
            std::ranges::lower_bound(m_files, path, {}, pathOf)->result = result;
        };
    });
}

} // namespace vuescope
