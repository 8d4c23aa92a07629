#pragma once

#include "app/document/document.h"

#include "parser/describe/outline.h"
#include "parser/query/search.h"
#include "parser/trace_recording.h"

#include <QPointer>
#include <QTimer>

namespace vuescope {

struct Selection {
    /// `Edit`: the same place was found again in a new analysis, which must not scroll or expand anything.
    // NOLINTNEXTLINE(performance-enum-size): with a base type here, lupdate 6.8 loses the classes below.
    enum class Cause { Caret, Edit, Pane, Step };

    OutlinePath path;
    const Attribute *attribute = nullptr;
    Cause cause = Cause::Edit;

    const Node *node() const { return path.empty() ? nullptr : path.back().node; }
};

/// The parser stopped at a step.
struct StepView {
    /// The final result of the text that was traced.
    AnalysisPtr basis;
    TracePtr trace;
    size_t index = 0;
    AnalysisPtr state;
    /// One step earlier. Null where the step changes no node.
    AnalysisPtr before;
    /// False where the step was found again after an edit, and the editor must stay at the caret.
    bool scrolls = true;

    const Step &step() const { return trace->steps()[index]; }
};

/// What the panes show, and the selection that links them. Panes talk to this and never to each other.
class Inspection : public QObject {
    Q_OBJECT

public:
    Inspection();

    Document *document() const { return m_document; }
    void setDocument(Document *document);

    const FileAnalysisPtr &file() const { return m_file; }
    size_t templateIndex() const { return m_templateIndex; }
    /// The final result for the chosen template, or null.
    AnalysisPtr result() const;
    /// The result, or the state at the step on show.
    AnalysisPtr analysis() const { return m_step ? m_step->state : result(); }
    /// Those of the whole file, or those raised up to the step.
    const Diagnostics &diagnostics() const { return m_step ? m_step->state->diagnostics : m_diagnostics; }
    /// Whether the ranges on show fit the text. While they do not, nothing links to the source.
    bool isCurrent() const;
    /// Runs a command that needs current ranges: now, or as soon as there are some.
    void whenCurrent(const std::function<void()> &command);
    /// Why there is no tree to show.
    QString emptyReason() const;

    const Selection &selection() const { return m_selection; }
    /// The selected attribute, or else the selected node.
    std::optional<Range> selectedRange() const;
    void followCaret(int position);
    /// `attribute` must be one of the node's own.
    void select(const Node &node, const Attribute *attribute = nullptr);

    const std::optional<Range> &hoveredRange() const { return m_hovered; }
    void hover(std::optional<Range> range);
    /// Asks the editor to put its caret at the range. `takesFocus`: and to take the keyboard.
    void reveal(Range range, bool takesFocus = true);

    const std::optional<StepView> &step() const { return m_step; }
    void showStep(std::optional<StepView> step);

    const QueryText &queryText() const { return m_queryText; }
    void setQuery(const QueryText &text);
    /// Null when nothing is being searched for.
    const std::vector<const Node *> *matches() const { return m_query ? &m_matches : nullptr; }

    /// The pinned result to compare the one on show with. Null while stepping, and for another template of a page.
    AnalysisPtr pin() const;
    void setPinned(bool pinned);

Q_SIGNALS:
    void documentChanged();
    void resultChanged();
    /// The tree on show, its matches or its pin have changed. The other two follow.
    void analysisChanged();
    void diagnosticsChanged();
    void selectionChanged();
    void hoverChanged();
    /// True once the panes have been out of date for long enough to be noticed.
    void laggingChanged(bool lagging);
    void revealRequested(vuescope::Range range, bool takesFocus);
    // Panes ask for these, and the stepper answers.
    void creationStepRequested(int nodeId);
    void problemStepRequested(const vuescope::Diagnostic &diagnostic);

private:
    void onAnalyzed();
    void publish(Selection::Cause cause);
    void selectAtAnchor(Selection::Cause cause);
    void selectStepNode();
    bool chooseTemplateAtAnchor();

    QPointer<Document> m_document;
    FileAnalysisPtr m_file;
    size_t m_templateIndex = 0;
    Diagnostics m_diagnostics;
    std::optional<StepView> m_step;

    /// The position from which the selection is found again in each new analysis.
    int m_anchor = 0;
    bool m_anchorIsNodeStart = false;
    bool m_revealsAnchor = false;
    Selection m_selection;
    std::optional<Range> m_hovered;

    QueryText m_queryText;
    std::optional<Query> m_query;
    std::vector<const Node *> m_matches;
    QTimer m_lagTimer;
    QList<std::function<void()>> m_waitingCommands;
};

} // namespace vuescope
