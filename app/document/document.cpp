#include "app/document/document.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QUuid>

namespace vuescope {
namespace {

/// Below this length the late checks take no time to speak of, and one result spares the panes a second update.
constexpr qsizetype longestForOneResult = 50'000;

QByteArray digestOf(const std::optional<QString> &text)
{
    return text ? QCryptographicHash::hash(text->toUtf8(), QCryptographicHash::Sha256) : QByteArray();
}

} // namespace

Document::Document(QString path, QString name, const TextFile &content)
    : m_path(std::move(path)), m_name(std::move(name)), m_draftId(QUuid::createUuid().toString(QUuid::WithoutBraces)),
      m_encoding(content.encoding), m_buffer(content.text), m_baseText(content.text)
{
    m_analysisJob.onOutOfMemory = [this] { setHint(tr("There is not enough memory to analyse this text.")); };
    connect(&m_buffer, &TextBuffer::changed, this, &Document::reanalyze);
    connect(m_buffer.document(), &QTextDocument::modificationChanged, this, &Document::stateChanged);
}

void Document::setHint(const QString &hint)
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

void Document::setActive(bool active)
{
    m_active = active;
    if (active) {
        // The project's Vue may have changed in the meantime.
        m_projects = std::make_shared<VueProjects>();
        reanalyze();
    }
}

void Document::reanalyze()
{
    ++m_revision;
    m_lateChecks.cancel();
    m_analysisJob.cancel();
    if (m_active) {
        m_analysisJob.start([this, text = text(), path = m_path, name = m_name, choices = m_choices,
                             projects = m_projects](SyntaxChecker &checker) {
            const FileSettings settings =
                projects->settingsFor(path.isEmpty() ? name : path, text, choices, !path.isEmpty());
            QElapsedTimer timer;
            timer.start();
            auto file = std::make_shared<FileAnalysis>(analyzeFile(text, settings, checker));
            const std::chrono::nanoseconds time(timer.nsecsElapsed());
            const bool inOne = text.size() <= longestForOneResult;
            if (inOne) {
                addLateChecks(*file, checker);
            }
            return [this, file, time, inOne] {
                m_analysisTime = time;
                deliver(file, !inOne);
            };
        });
    }
    Q_EMIT outdated();
}

void Document::deliver(const FileAnalysisPtr &analysis, bool needsLateChecks)
{
    m_analysis = analysis;
    m_analyzedRevision = m_revision;
    if (needsLateChecks) {
        m_lateChecks.start([this, analysis](SyntaxChecker &checker) {
            auto checked = std::make_shared<FileAnalysis>(*analysis);
            addLateChecks(*checked, checker);
            return [this, checked, foundMore = checked->allDiagnostics() != analysis->allDiagnostics()] {
                if (foundMore) {
                    deliver(checked, false);
                }
            };
        });
    }
    Q_EMIT analyzed();
}

void Document::setDiskState(DiskState state)
{
    if (std::exchange(m_diskState, state) != state) {
        Q_EMIT stateChanged();
    }
}

void Document::adopt(const TextFile &file)
{
    m_encoding = file.encoding;
    m_baseText = file.text;
    m_hint.clear();
    m_buffer.replaceAll(file.text);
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
        setDiskState(QFileInfo::exists(m_path) ? DiskState::ChangedOutside : DiskState::Missing);
    } else if (file.text == m_baseText && file.encoding == m_encoding) {
        setDiskState(DiskState::InStep);
    } else if (!m_buffer.document()->isModified() || file.text == text()) {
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
    QString error = writeTextFile(path, text(), m_encoding);
    if (error.isEmpty()) {
        m_name = QFileInfo(path).fileName();

        if (m_path != path) {
            m_path = path;
            reanalyze();
        }
        adopt({text(), m_encoding});
    }
    return error;
}

std::function<Draft()> Document::draftMaker() const
{
    return [draft = Draft{m_path, m_name, text(), m_encoding, {}}, base = m_baseText] {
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
    m_encoding = orphan.draft.encoding;
    m_buffer.replaceAll(orphan.draft.text);
    m_buffer.document()->setModified(true);
    checkDisk();
}

} // namespace vuescope
