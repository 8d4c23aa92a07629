#include "app/editor/editor_link.h"

namespace vuescope {

using Layer = Editor::Layer;

EditorLink::EditorLink(Editor &editor, Inspection &inspection)
    : QObject(&editor), m_editor(editor), m_inspection(inspection)
{
    const auto whileLinked = [this](void (EditorLink::*mark)()) {
        return [this, mark] {
            if (isLinked()) {
                (this->*mark)();
            }
        };
    };
    connect(&inspection, &Inspection::diagnosticsChanged, this, whileLinked(&EditorLink::markProblems));
    connect(&inspection, &Inspection::selectionChanged, this, whileLinked(&EditorLink::markSelection));
    connect(&inspection, &Inspection::selectionChanged, this, whileLinked(&EditorLink::markName));
    connect(&inspection, &Inspection::hoverChanged, this, whileLinked(&EditorLink::markHover));
    connect(&inspection, &Inspection::analysisChanged, this, whileLinked(&EditorLink::markHover));
    connect(&inspection, &Inspection::analysisChanged, this, whileLinked(&EditorLink::markMatches));
    connect(&inspection, &Inspection::analysisChanged, this, whileLinked(&EditorLink::markStep));
    connect(&inspection, &Inspection::revealRequested, this, &EditorLink::reveal);
    connect(&editor, &Editor::cursorPositionChanged, this, [this] {
        if (m_inspection.document() == &m_editor.source()) {
            m_inspection.followCaret(m_editor.caret());
        }
    });
    editor.explain = [this](Range range) { return explain(range); };
}

void EditorLink::markProblems()
{
    std::array<std::vector<Range>, 4> bySeverity;
    for (const Diagnostic &diagnostic : m_inspection.diagnostics()) {
        bySeverity[static_cast<size_t>(diagnostic.severity())].push_back(diagnostic.range);
    }
    for (size_t severity = 0; severity < bySeverity.size(); ++severity) {
        m_editor.setLayer(Editor::layerFor(static_cast<Severity>(severity)), std::move(bySeverity[severity]));
    }
}

/// A node chosen in a pane is marked whole. Around the caret, only the two tags that match are.
void EditorLink::markSelection()
{
    const Selection &selection = m_inspection.selection();
    const std::optional<Range> range = m_inspection.shown().selectedRange();
    std::vector<Range> marks;
    if (range && selection.cause == Selection::Cause::Pane) {
        marks = {*range};
        m_editor.scrollTo(range->start);
    } else if (range && selection.cause != Selection::Cause::Step) {
        const View &view = *m_inspection.view();
        if (const NodeShape shape = view.shapeOf(selection.node()); shape.isElement()) {
            marks = {view.source.toFile(shape.opening), view.source.toFile(shape.endTag)};
            // In Pug, both are the tag's name.
            marks.erase(std::ranges::unique(marks).begin(), marks.end());
        }
        // A name has marks of its own, which those of its attribute would hide.
        if (selection.attribute && selection.code.empty()) {
            marks.push_back(*range);
        }
    }
    m_editor.setLayer(Layer::Node, std::move(marks));
}

void EditorLink::markName()
{
    const ViewState &state = m_inspection.shown();
    const std::optional<Occurrences> found = state.selection().code.empty()
                                                 ? std::nullopt
                                                 : state.expressions()->occurrencesOf(state.selection().innermost());
    std::vector<Range> declaration;
    std::vector<Range> uses;
    if (found) {
        const Template &source = state.view()->source;
        std::ranges::transform(found->uses, std::back_inserter(uses), [&](Span use) { return source.toFile(use); });
        if (found->declaration) {
            declaration = {source.toFile(*found->declaration)};
        }
    }
    m_editor.setLayer(Layer::Declaration, std::move(declaration));
    m_editor.setLayer(Layer::Uses, std::move(uses));
}

void EditorLink::markHover()
{
    const std::optional<Range> &range = m_inspection.hoveredRange();
    m_editor.setLayer(Layer::Hover, range ? std::vector{*range} : std::vector<Range>());
}

void EditorLink::markMatches()
{
    std::vector<Range> ranges;
    if (const std::vector<NodeId> *const matches = m_inspection.shown().matches()) {
        std::ranges::transform(*matches, std::back_inserter(ranges),
                               [this](NodeId node) { return matchRange(*m_inspection.view(), node); });
    }
    m_editor.setLayer(Layer::Matches, std::move(ranges));
}

void EditorLink::markStep()
{
    const std::optional<StepStop> &stop = m_inspection.step();
    if (!stop) {
        for (const Layer layer : {Layer::Consumed, Layer::Remaining, Layer::Step, Layer::Groups}) {
            m_editor.setLayer(layer, {});
        }
        return;
    }
    const Template &source = stop->state->source;
    const Range current = stop->trace->rangeOf(stop->step());
    std::vector<Range> groups;
    for (const std::optional<Span> &group : stop->trace->patternAt(stop->step()).groups) {
        if (group) {
            groups.push_back(source.toFile(*group));
        }
    }
    m_editor.setLayer(Layer::Groups, std::move(groups));
    const int offset = stop->step().offset;
    const int read = offset > 0 ? source.toFile({0, offset}).end : source.range().start;
    const int reached = stop->step().does(Step::Effect::LooksAhead) ? read : std::max(current.end, read);
    m_editor.setLayer(Layer::Consumed, {{source.range().start, std::min(current.start, reached)},
                                        {std::min(current.end, reached), reached}});
    m_editor.setLayer(Layer::Remaining, {{reached, source.range().end}});
    m_editor.setLayer(Layer::Step, {current});
    if (stop->scrolls) {
        m_editor.scrollTo(current.start);
    }
}

void EditorLink::reveal(Range range, bool takesFocus)
{
    if (isLinked()) {
        m_editor.setCaret(range.start);
        if (takesFocus) {
            m_editor.setFocus();
        }
    }
}

QString EditorLink::explain(Range range) const
{
    constexpr qsizetype mostProblems = 5;
    QStringList problems;
    for (const Diagnostic &diagnostic : m_inspection.diagnostics()) {
        if (isLinked() && diagnostic.range.overlaps(range) && problems.size() < mostProblems) {
            problems << diagnostic.explanation();
        }
    }
    return problems.join("\n\n");
}

} // namespace vuescope
