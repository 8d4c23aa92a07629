#pragma once

#include "parser/inspect/expressions/expression_nodes.h"
#include "parser/inspect/query/search.h"
#include "parser/view/trace.h"

namespace vuescope {

struct Selection {
    /// `Edit`: the same place was found again in a new analysis, which must not scroll or expand anything.
    // NOLINTNEXTLINE(performance-enum-size): with a base type here, lupdate 6.8 loses the classes below.
    enum class Cause { Caret, Edit, Pane, Step };

    /// Down to a node of the view.
    NodePath path{};
    std::optional<AttributePlace> attribute{};
    /// From there on down into its expressions.
    NodePath code{};
    Cause cause = Cause::Edit;

    NodeId node() const { return path.empty() ? NodeId::None : path.back().node; }
    NodeId innermost() const { return code.empty() ? node() : code.back().node; }
    bool isEmpty() const { return path.empty(); }
};

/// The parser stopped at a step.
struct StepStop {
    /// The final result of the text that was traced.
    ViewPtr basis;
    TracePtr trace;
    size_t index = 0;
    ViewPtr state;
    /// One step earlier. Null where the step changes no node.
    ViewPtr before;
    /// False where the step was found again after an edit, and the editor must stay at the caret.
    bool scrolls = true;

    /// Those raised up to the step.
    Diagnostics diagnostics{};

    const Step &step() const { return trace->steps()[index]; }
};

using ExpressionsPtr = std::shared_ptr<const ExpressionNodes>;

/// One view on show, with all that is told in its node ids.
class ViewState {
public:
    /// Forgets the selection. Any of the three may be null.
    void show(ViewPtr view, ViewPtr pin, const Query *query);

    const ViewPtr &view() const { return m_view; }
    const ExpressionsPtr &expressions() const { return m_expressions; }
    /// The view or its expressions, whichever has the node.
    const Nodes &treeOf(NodeId node) const { return m_expressions->treeOf(node); }
    Range rangeOf(NodeId node) const { return m_view->source.toFile(treeOf(node).shapeOf(node).span); }

    /// What to compare the view with.
    const ViewPtr &pin() const { return m_pin; }
    /// Null when nothing is being searched for.
    const std::vector<NodeId> *matches() const { return m_matches ? &*m_matches : nullptr; }

    const Selection &selection() const { return m_selection; }
    /// The selected code, or else the selected attribute, or else the selected node.
    std::optional<Range> selectedRange() const;

    /// Those of the code, the attribute and the nodes that hold a position, in no order.
    std::vector<Range> rangesAround(int position) const;
    /// Selects what a caret at a position in the file means.
    void selectAtCaret(int position, Selection::Cause cause);
    /// Selects the innermost node that holds a position, and its code only if `entersCode`.
    void selectAt(int position, bool entersCode, Selection::Cause cause);
    /// With `within`, also the node's attribute that takes in that span.
    void select(NodeId node, std::optional<Span> within);
    void selectNodeOf(const Step &step);

private:
    ViewPtr m_view;
    ExpressionsPtr m_expressions;
    ViewPtr m_pin;
    std::optional<std::vector<NodeId>> m_matches;
    Selection m_selection;
};

} // namespace vuescope
