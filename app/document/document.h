#pragma once

#include "app/document/counterpart.h"
#include "app/document/text_buffer.h"
#include "app/jobs/job.h"
#include "app/project/reading.h"
#include "app/storage/recovery_store.h"

#include <chrono>

namespace vuescope {

using FileAnalysisPtr = std::shared_ptr<const FileAnalysis>;

/// One open text: where it is saved, how it is read, and its latest analysis.
class Document : public QObject {
    Q_OBJECT

public:
    /// How the file relates to the text from which the edits started.
    enum class DiskState : uint8_t { InStep, ChangedOutside, Missing };

    /// `path` is absolute, or empty for a text that has only a `name`.
    Document(QString path, QString name, const TextFile &content);

    const QString &path() const { return m_path; }
    const QString &name() const { return m_name; }
    /// Gives a line to show above the text, in the language of the moment.
    using Hint = std::function<QString()>;
    QString hint() const { return m_hint ? m_hint() : QString(); }
    void setHint(const Hint &hint);
    TextBuffer &buffer() { return m_buffer; }
    const QString &text() const { return m_buffer.text(); }
    bool isModified() const { return hasEdits() || m_diskState != DiskState::InStep; }

    const ReadingChoices &choices() const { return m_choices; }
    void setChoices(const ReadingChoices &choices);
    /// The latest result. It is null at first, and describes an older text while isAnalysisCurrent is false.
    const FileAnalysisPtr &analysis() const { return m_analysis; }
    /// The other major version's reading of the same text as the latest result. Empty unless it was asked for.
    const Counterpart &counterpart() const { return m_counterpart; }
    void setComparesVersions(bool compares);
    /// What the file's project says, as of the latest result.
    const ProjectSetup &setup() const { return m_setup; }
    /// For a component whose template is in another file.
    const std::optional<ExternalTemplate> &externalTemplate() const { return m_externalTemplate; }
    /// Why there is no result for the text as it is. Empty if there is one, or one is on its way.
    const QString &failure() const { return m_failure; }
    bool isAnalysisCurrent() const { return m_analyzedRevision == m_revision; }
    /// Whether no further result is on its way.
    bool isSettled() const { return isAnalysisCurrent() && !m_lateChecksPause.isActive() && !m_lateChecks.isBusy(); }
    std::chrono::nanoseconds analysisTime() const { return m_analysisTime; }
    /// Only the document on show is analysed.
    void setActive(bool active);

    DiskState diskState() const { return m_diskState; }
    /// Looks at the file. A change there is taken over at once, unless that would lose edits.
    void checkDisk();
    /// These two settle a change outside. They return why they failed, or nothing.
    [[nodiscard]] QString reload();
    [[nodiscard]] QString saveAs(const QString &path);

    const QString &draftId() const { return m_draftId; }
    /// The result may run on any thread.
    std::function<Draft()> draftMaker() const;
    void recover(const RecoveryStore::Orphan &orphan);

    // What belongs to the document and outlives the widgets that show it.
    int caret = 0;
    ViewPtr pin;
    QList<QTextCursor> breakpoints;

Q_SIGNALS:
    /// The text or the choices have changed, and a new analysis is on its way.
    void outdated();
    void analyzed();
    /// The name, the hint, the failure, the modified mark or the disk state has changed.
    void stateChanged();
    /// The file holds a new text, by a save or by another program.
    void fileChanged();

private:
    bool hasEdits() const;
    void reanalyze();
    void startAnalysis();
    void startLateChecks();
    void followProject();
    void deliver(const FileAnalysisPtr &analysis, const Counterpart &counterpart, bool needsLateChecks);
    void adopt(const TextFile &file);
    void markInStep();
    void setDiskState(DiskState state);

    QString m_path;
    QString m_name;
    Hint m_hint;
    QString m_draftId;
    TextBuffer m_buffer;
    /// What the file held when it was last read or written. Empty where that is not known.
    std::optional<QString> m_baseText;
    Encoding m_baseEncoding;
    DiskState m_diskState = DiskState::InStep;

    ReadingChoices m_choices;
    std::shared_ptr<Projects> m_projects = std::make_shared<Projects>();
    ProjectSetup m_setup;
    std::optional<ExternalTemplate> m_externalTemplate;
    QTimer m_projectWatch;
    QString m_failure;
    bool m_active = false;
    quint64 m_revision = 1;
    quint64 m_analyzedRevision = 0;
    FileAnalysisPtr m_analysis;
    bool m_comparesVersions = false;
    Counterpart m_counterpart;
    std::chrono::nanoseconds m_analysisTime{};
    Job m_analysisJob;
    Job m_lateChecks;
    // The cores are left first to painting the key, and then to the panes.
    AfterPaint m_afterEcho{[this] { startAnalysis(); }};
    QTimer m_lateChecksPause;
};

} // namespace vuescope
