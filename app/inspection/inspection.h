#pragma once

#include "app/document/document.h"

#include "app/inspection/view_state.h"

#include <QPointer>
#include <QTimer>

namespace vuescope {

/// What all panes share: the document, the caret, the query and the pointer. It keeps the state of the view on show
/// in step with them. Panes talk to this and never to each other.
class Inspection : public QObject {
    Q_OBJECT

public:
    /// Which of a document's analyses is inspected. `Rendered` shows only what showRendering gives it.
    // NOLINTNEXTLINE(performance-enum-size): as for Selection::Cause.
    enum class Side { Own, Counterpart, Rendered };

    explicit Inspection(Side side = Side::Own);

    Document *document() const { return m_document; }
    void setDocument(Document *document);

    const FileAnalysisPtr &file() const { return m_file; }
    size_t templateIndex() const { return m_templateIndex; }
    /// The final result for the chosen template, or null.
    ViewPtr result() const;
    /// The result, or the state at the step on show, with its selection, matches and pin.
    const ViewState &shown() const { return m_shown; }
    const ViewPtr &view() const { return m_shown.view(); }
    const Selection &selection() const { return m_shown.selection(); }
    /// How the view on show differs under the other major version. Null unless the two are being compared.
    VersionDiffPtr versionDiff() const;
    /// Those of the whole file, or those raised up to the step.
    const Diagnostics &diagnostics() const { return m_step ? m_step->diagnostics : m_diagnostics; }
    /// What came up when the result was rendered. They join the others until there is a new result.
    void setRuntimeDiagnostics(const Diagnostics &diagnostics);
    /// For the document's present text. Where `vnodes` is null, `reason` says why.
    void showRendering(const ViewPtr &vnodes, const QString &reason);
    /// Whether the ranges on show fit the text. While they do not, nothing links to the source.
    bool isCurrent() const;
    /// Runs a command that needs current ranges: now, or as soon as there are some.
    void whenCurrent(const std::function<void()> &command);
    /// Why there is no tree to show.
    QString emptyReason() const;

    void followCaret(int position);
    /// With `within`, also the node's attribute that takes in that span.
    void select(NodeId node, std::optional<Span> within = {});

    /// Selects what stands at the place that was selected in another inspection of the same document.
    void selectLike(const Inspection &other);
    const std::optional<Range> &hoveredRange() const { return m_hovered; }
    void hover(std::optional<Range> range);
    /// Asks the editor to put its caret at the range. `takesFocus`: and to take the keyboard.
    void reveal(Range range, bool takesFocus = true);

    const std::optional<StepStop> &step() const { return m_step; }
    void showStep(std::optional<StepStop> step);

    const QueryText &queryText() const { return m_queryText; }
    void setQuery(const QueryText &text);

    /// A pin is compared with the result, but not while stepping, and not with another template of a page.
    void setPinned(bool pinned);

Q_SIGNALS:
    void documentChanged();
    void resultChanged();
    /// Just before analysisChanged, where an edit is the cause: the time to start work that can go on beside the
    /// panes'.
    void editArrived();
    /// The tree on show, its matches or its pin have changed. The other two follow.
    void analysisChanged();
    void diagnosticsChanged();
    void selectionChanged();
    void caretFollowed(int position);
    void hoverChanged();
    /// True once the panes have been out of date for long enough to be noticed.
    void laggingChanged(bool lagging);
    void revealRequested(vuescope::Range range, bool takesFocus);
    // Panes ask for these, and the stepper answers.
    void creationStepRequested(vuescope::NodeId node);
    void problemStepRequested(const vuescope::Diagnostic &diagnostic);

private:
    void onAnalyzed();
    void publish(Selection::Cause cause);
    void selectAtAnchor(Selection::Cause cause);
    ViewPtr pinToCompare() const;
    bool chooseTemplateAtAnchor();
    void gatherDiagnostics();

    Side m_side;
    QPointer<Document> m_document;
    FileAnalysisPtr m_file;
    size_t m_templateIndex = 0;
    Diagnostics m_diagnostics;
    Diagnostics m_runtimeDiagnostics;
    QString m_renderingFailure;
    bool m_awaitsRendering = false;
    std::optional<StepStop> m_step;

    /// The position from which the selection is found again in each new analysis.
    int m_anchor = 0;
    // NOLINTNEXTLINE(performance-enum-size): as for Selection::Cause.
    enum class AnchorKind { Caret, NodeStart, CodeStart } m_anchorKind = AnchorKind::Caret;
    bool m_revealsAnchor = false;
    ViewState m_shown;
    std::optional<Range> m_hovered;

    QueryText m_queryText;
    std::optional<Query> m_query;
    QTimer m_lagTimer;
    QList<std::function<void()>> m_waitingCommands;
};

} // namespace vuescope
