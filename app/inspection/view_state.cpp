#include "app/inspection/view_state.h"

namespace vuescope {
namespace {

/// A caret at the end of a line or of a text means what it follows, and not the space or the end tag after it.
bool meansWhatPrecedes(Text text, size_t offset)
{
    if (offset == 0 || offset > text.size() || isSpace(text[offset - 1])) {
        return false;
    }
    return offset == text.size() || isSpace(text[offset]) ||
           (text.substr(offset).starts_with(u"</") && text[offset - 1] != u'>');
}

/// A caret in a line's indentation means what starts the line.
int afterIndentation(Text file, int position)
{
    const auto at = static_cast<size_t>(position);
    const char16_t before = unitAt(file, file.substr(0, at).find_last_not_of(u" \t"));
    const size_t first = file.find_first_not_of(u" \t", at);
    const bool moves = (before == 0 || isLineTerminator(before)) && first != notFound && !isSpace(file[first]);
    return moves ? static_cast<int>(first) : position;
}

Selection selectionAt(const ExpressionNodes &expressions, const View &view, int nodeOffset, int offset, bool entersCode)
{
    Selection selection{pathAt(view, nodeOffset)};
    if (!selection.isEmpty()) {
        selection.attribute = view.attributeAt(selection.node(), {offset, offset});
        selection.code = entersCode ? expressions.pathBelow(selection.node(), offset) : NodePath();
    }
    return selection;
}

} // namespace

void ViewState::show(ViewPtr view, ViewPtr pin, const Query *query)
{
    if (view != m_view) {
        m_expressions = view != nullptr ? std::make_shared<ExpressionNodes>(view) : nullptr;
    }
    m_view = std::move(view);
    m_pin = std::move(pin);
    m_selection = {};
    m_matches.reset();
    if (query != nullptr) {
        m_matches = m_view != nullptr ? findNodes(*m_view, *query) : std::vector<NodeId>();
    }
}

std::optional<Range> ViewState::selectedRange() const
{
    if (m_selection.isEmpty()) {
        return std::nullopt;
    }
    const bool isAttribute = m_selection.attribute && m_selection.code.empty();
    return isAttribute ? m_view->source.toFile(m_selection.attribute->span) : rangeOf(m_selection.innermost());
}

std::vector<Range> ViewState::rangesAround(int position) const
{
    std::vector<Range> ranges;
    if (m_view == nullptr || !m_view->source.range().touches(position)) {
        return ranges;
    }
    const Template &source = m_view->source;
    const int offset = source.offsetAt(position);
    const Selection around = selectionAt(*m_expressions, *m_view, offset, offset, true);
    std::ranges::for_each(around.code, [&](const Child &each) { ranges.push_back(rangeOf(each.node)); });
    if (around.attribute) {
        const WrittenAttribute written{around.attribute->name, {}, around.attribute->span};
        ranges.push_back(source.toFile(written.valueSpanIn(source.text()).value_or(written.span)));
        ranges.push_back(source.toFile(written.span));
    }
    for (const Child &each : around.path) {
        const NodeShape shape = m_view->shapeOf(each.node);
        const Span content =
            shape.endTag.isEmpty() || source.isPug() ? shape.span : Span{shape.head.end, shape.endTag.start};
        for (const Span span : {shape.head, content, shape.span, shape.reach}) {
            // White space alone is no step worth taking.
            ranges.push_back(source.toFile(source.spanOf(trimmed(source.text(span)))));
        }
    }
    return ranges;
}

void ViewState::selectAtCaret(int position, Selection::Cause cause)
{
    position = m_view != nullptr ? afterIndentation(viewOf(m_view->source.file()), position) : position;
    m_selection = {};
    if (m_view != nullptr && m_view->source.range().touches(position)) {
        const int offset = m_view->source.offsetAt(position);
        const Template &source = m_view->source;
        // In Pug, what follows a line in the template is the next tag, or end tags that are not in the file.
        const bool looksBack = source.isPug() ? meansWhatPrecedes(viewOf(source.file()), static_cast<size_t>(position))
                                              : meansWhatPrecedes(source.text(), static_cast<size_t>(offset));
        const int before = source.isPug() ? source.offsetAt(position - 1) : offset - 1;
        m_selection =
            selectionAt(*m_expressions, *m_view, looksBack ? before : offset, looksBack ? before + 1 : offset, true);
    }
    m_selection.cause = cause;
}

void ViewState::selectAt(int position, bool entersCode, Selection::Cause cause)
{
    m_selection = {};
    if (m_view != nullptr && m_view->source.range().touches(position)) {
        const int offset = m_view->source.offsetAt(position);
        m_selection = selectionAt(*m_expressions, *m_view, offset, offset, entersCode);
    }
    m_selection.cause = cause;
}

void ViewState::select(NodeId node, std::optional<Span> within)
{
    NodePath code;
    if (m_expressions->owns(node)) {
        code = m_expressions->pathTo(node);
        within = m_expressions->shapeOf(node).span;
        node = m_expressions->templateNodeOf(node);
    }
    m_selection = {pathTo(*m_view, node), within ? m_view->attributeAt(node, *within) : std::nullopt, std::move(code),
                   Selection::Cause::Pane};
}

void ViewState::selectNodeOf(const Step &step)
{
    m_selection = {.cause = Selection::Cause::Step};
    for (const NodeId node : {step.node, m_view->nodeAtWork()}) {
        if (node != NodeId::None && m_selection.isEmpty()) {
            m_selection.path = pathTo(*m_view, node);
        }
    }
    if (!m_selection.isEmpty()) {
        m_selection.attribute = m_view->attributeAt(m_selection.node(), step.span);
    }
}

} // namespace vuescope
