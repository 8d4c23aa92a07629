#include "app/document/document.h"
#include "app/project/file_names.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QUuid>

namespace vuescope {
namespace {

/// Below this length the late checks take no time to speak of, and one result spares the panes a second update.
constexpr qsizetype longestForOneResult = 50'000;

struct TimedAnalysis {
    std::shared_ptr<FileAnalysis> file;
    std::chrono::nanoseconds time{};
};

/// Analyses the text in each of the ways at once, so that a second version adds little to the wait.
std::vector<TimedAnalysis> analyzeEach(const QString &text, const std::vector<FileSettings> &ways, bool withLateChecks)
{
    std::vector<TimedAnalysis> results(ways.size());
    forEachOnAllCores(ways.size(), [&](size_t index) {
        SyntaxChecker &checker = workerChecker();
        QElapsedTimer timer;
        timer.start();
        const auto file = std::make_shared<FileAnalysis>(analyzeFile(text, ways[index], checker));
        results[index] = {file, std::chrono::nanoseconds(timer.nsecsElapsed())};
        if (withLateChecks) {
            addLateChecks(*file, checker);
        }
    });
    return results;
}

/// Until a text is saved, what it holds says whether it is a component, a page or a bare template.
QString nameForKind(const QString &path, const QString &name)
{
    return path.isEmpty() && (isComponentName(name) || isHtmlName(name)) ? QString() : name;
}

QByteArray digestOf(const std::optional<QString> &text)
{
    return text ? QCryptographicHash::hash(text->toUtf8(), QCryptographicHash::Sha256) : QByteArray();
}

} // namespace

Document::Document(QString path, QString name, const TextFile &content)
    : m_path(std::move(path)), m_name(std::move(name)), m_draftId(QUuid::createUuid().toString(QUuid::WithoutBraces)),
      m_buffer(content.text, content.encoding), m_baseText(content.text), m_baseEncoding(content.encoding)
{
    for (const Job *const job : {&m_analysisJob, &m_lateChecks}) {
        connect(job, &Job::failed, this, [this](const QString &reason) {
            m_failure = tr("This text cannot be analysed: %1.").arg(reason);
            Q_EMIT stateChanged();
        });
    }
    m_lateChecksPause.setSingleShot(true);
    m_lateChecksPause.setInterval(std::chrono::milliseconds(30));
    connect(&m_lateChecksPause, &QTimer::timeout, this, &Document::startLateChecks);
    m_projectWatch.setInterval(std::chrono::seconds(2));
    connect(&m_projectWatch, &QTimer::timeout, this, &Document::followProject);
    connect(&m_buffer, &TextBuffer::formChanged, this, &Document::stateChanged);
    connect(&m_buffer, &TextBuffer::changed, this, &Document::reanalyze);
    connect(m_buffer.document(), &QTextDocument::modificationChanged, this, &Document::stateChanged);
    // Showing a long run of data, or hiding it again, is a step of undo that changes nothing.
    connect(
        m_buffer.document(), &QTextDocument::modificationChanged, this,
        [this] {
            if (m_buffer.document()->isModified() && m_baseText == text()) {
                m_buffer.document()->setModified(false);
            }
        },
        Qt::QueuedConnection);
}

// To the document, a step that changes only the encoding is no modification.
bool Document::hasEdits() const { return m_buffer.document()->isModified() || m_buffer.encoding() != m_baseEncoding; }

void Document::setHint(const Hint &hint)
{
    m_hint = hint;
    Q_EMIT stateChanged();
}

void Document::setChoices(const ReadingChoices &choices)
{
    if (std::exchange(m_choices, choices) != choices) {
        reanalyze();
    }
}

void Document::setComparesVersions(bool compares)
{
    if (std::exchange(m_comparesVersions, compares) != compares) {
        reanalyze();
    }
}

void Document::setActive(bool active)
{
    m_active = active;
    m_projectWatch.stop();
    if (active) {
        m_projectWatch.start();
        followProject();
        reanalyze();
    }
}

void Document::followProject()
{
    if (m_projects->isOutdated()) {
        m_projects = std::make_shared<Projects>();
        reanalyze();
    }
}

void Document::reanalyze()
{
    ++m_revision;
    m_lateChecks.cancel();
    m_lateChecksPause.stop();
    m_analysisJob.cancel();
    m_afterEcho.request();
    Q_EMIT outdated();
}

void Document::startAnalysis()
{
    if (m_active) {
        m_analysisJob.start([this, text = text(), path = m_path, name = nameForKind(m_path, m_name),
                             choices = m_choices, projects = m_projects, compares = m_comparesVersions](Job::Run &) {
            const std::optional<QString> folder = parentOf(path);
            ProjectSetup setup = folder ? projects->setupOf(*folder) : ProjectSetup();
            setup.external = projects->externalTemplates().find(path);
            std::vector<FileSettings> ways{settingsFor(name, text, choices, setup)};
            if (compares) {
                ways.push_back(
                    settingsFor(name, text, Counterpart::choicesBeside(ways.front(), choices, setup), setup));
                // This reading is on purpose, and needs no warning that the project has another Vue.
                ways.back().projectVue.reset();
            }
            const bool inOne = text.size() <= longestForOneResult;
            const std::vector<TimedAnalysis> results = analyzeEach(text, ways, inOne);
            const std::shared_ptr<FileAnalysis> file = results.front().file;
            const Counterpart other = compares ? Counterpart::of(*file, results.back().file) : Counterpart();
            return [this, file, other, setup, time = results.front().time, inOne,
                    external = folder ? projects->externalTemplates().follow(path, *file) : std::nullopt] {
                if (std::exchange(m_externalTemplate, external) != external) {
                    Q_EMIT stateChanged();
                }
                m_setup = setup;
                m_analysisTime = time;
                deliver(file, other, !inOne);
            };
        });
    }
}

void Document::deliver(const FileAnalysisPtr &analysis, const Counterpart &counterpart, bool needsLateChecks)
{
    m_analysis = analysis;
    m_counterpart = counterpart;
    m_analyzedRevision = m_revision;
    if (!std::exchange(m_failure, {}).isEmpty()) {
        Q_EMIT stateChanged();
    }
    if (needsLateChecks) {
        m_lateChecksPause.start();
    }
    Q_EMIT analyzed();
}

void Document::startLateChecks()
{
    m_lateChecks.start([this, analysis = m_analysis, counterpart = m_counterpart](Job::Run &) {
        auto checked = std::make_shared<FileAnalysis>(*analysis);
        addLateChecks(*checked, workerChecker());
        Counterpart other = counterpart;
        const bool foundMore =
            other.addLateChecks(workerChecker()) || checked->allDiagnostics() != analysis->allDiagnostics();
        return [this, checked, other, foundMore] {
            if (foundMore) {
                deliver(checked, other, false);
            }
        };
    });
}

void Document::setDiskState(DiskState state)
{
    if (std::exchange(m_diskState, state) != state) {
        Q_EMIT stateChanged();
    }
}

void Document::adopt(const TextFile &file)
{
    m_buffer.load(file.text, file.encoding);
    markInStep();
}

void Document::markInStep()
{
    m_baseText = text();
    m_baseEncoding = m_buffer.encoding();
    m_hint = {};
    m_buffer.document()->setModified(false);
    m_diskState = DiskState::InStep;
    Q_EMIT stateChanged();
    Q_EMIT fileChanged();
}

void Document::checkDisk()
{
    if (m_path.isEmpty()) {
        return;
    }
    const TextFile file = readTextFile(m_path);
    if (!file.error.isEmpty()) {
        setDiskState(stampOf(m_path).exists() ? DiskState::ChangedOutside : DiskState::Missing);
    } else if (file.text == m_baseText && file.encoding == m_baseEncoding) {
        setDiskState(DiskState::InStep);
    } else if (!hasEdits() || file.text == text()) {
        adopt(file);
    } else {
        setDiskState(DiskState::ChangedOutside);
    }
}

QString Document::reload()
{
    const TextFile file = readTextFile(m_path);
    if (file.error.isEmpty()) {
        adopt(file);
    }
    return file.error;
}

QString Document::saveAs(const QString &path)
{
    QString error = saveTextFile(path, text(), m_buffer.encoding());
    if (error.isEmpty()) {
        m_name = displayPath(fileNameOf(path));

        if (m_path != path) {
            m_path = path;
            reanalyze();
        }
        markInStep();
    }
    return error;
}

std::function<Draft()> Document::draftMaker() const
{
    return [draft = Draft{m_path, m_name, text(), m_buffer.encoding(), {}}, base = m_baseText] {
        Draft complete = draft;
        complete.baseDigest = digestOf(base);
        return complete;
    };
}

void Document::recover(const RecoveryStore::Orphan &orphan)
{
    m_draftId = orphan.id;
    if (digestOf(m_baseText) != orphan.draft.baseDigest) {
        m_baseText.reset();
    }
    m_buffer.load(orphan.draft.text, orphan.draft.encoding);
    m_buffer.document()->setModified(true);
    checkDisk();
}

} // namespace vuescope
