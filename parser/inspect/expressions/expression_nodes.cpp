#include "parser/inspect/expressions/expression_nodes.h"

namespace vuescope {

Child ExpressionNodes::add(const Row &owner, Row row) const
{
    row.link.node = static_cast<NodeId>(m_view->nodeCount() + m_rows.size());
    row.templateNode = owner.templateNode;
    row.owner = owner.link.node;
    row.depth = owner.depth + 1;
    return m_rows.emplace_back(std::move(row)).link;
}

std::vector<Child> ExpressionNodes::addHolders(const Row &owner, std::span<const CodeHolder> holders) const
{
    std::vector<Child> rows;
    for (const CodeHolder &holder : holders) {
        rows.push_back(add(owner, {.span = holder.span, .holders = {&holder, 1}}));
    }
    return rows;
}

void ExpressionNodes::addSyntaxBelow(const Row &owner, const ParsedCode &code, const js::Node &parent,
                                     std::vector<Child> &rows) const
{
    std::map<js::Role, int> counts;
    for (const js::Node &syntax : parent.children()) {
        const int index = js::isListed(syntax.role, parent.kind) ? counts[syntax.role]++ : -1;
        rows.push_back(add(owner, {.link = {.place = Child::Place::Labelled,
                                            .field = m_arena.keep(viewOf(js::nameOf(syntax.role))),
                                            .index = index},
                                   .span = code.spanOf(syntax.range),
                                   .code = &code,
                                   .syntax = &syntax}));
    }
}

std::vector<Child> ExpressionNodes::addPieces(const Row &owner, const CodeHolder &holder) const
{
    std::vector<Child> rows;
    for (const EmbeddedCode &piece : holder.pieces) {
        if (trimmed(piece.code).empty()) {
            continue;
        }
        const ParsedCode &code = m_resolver.parsed(piece);
        const js::Node *top = code.tree.root;
        if (piece.form == EmbeddedCode::Form::FilterName) {
            auto *const whole = m_arena.create<js::Node>();
            js::Node *const name = whole->firstChild = m_arena.create<js::Node>();
            *name = {.kind = js::Kind::Identifier,
                     .flags = js::Node::Reads,
                     .range = {0, lengthOf(piece.code)},
                     .text = piece.code};
            top = whole;
        } else if (const js::Node *const only = top->firstChild;
                   piece.form == EmbeddedCode::Form::FilterArguments && only != nullptr &&
                   only->is(js::Kind::SequenceExpression) && !only->has(js::Node::Parenthesized)) {
            top = only;
        }
        const bool isList = top->firstChild != nullptr && top->firstChild->next != nullptr;
        for (int index = 0; const js::Node &syntax : top->children()) {
            const Child link{.place = piece.label.empty() ? Child::Place::Content : Child::Place::Labelled,
                             .field = piece.label,
                             .index = isList ? index++ : -1};
            rows.push_back(
                add(owner, {.link = link, .span = code.spanOf(syntax.range), .code = &code, .syntax = &syntax}));
        }
    }
    return rows;
}

std::vector<Child> ExpressionNodes::rowsBelow(NodeId templateNode) const
{
    if (!m_view->hasCode(templateNode)) {
        return {};
    }
    const auto [entry, isNew] = m_below.try_emplace(templateNode);
    Below &below = entry->second;
    if (!isNew) {
        return below.rows;
    }
    below.holders = m_view->codeIn(templateNode);
    const std::vector<CodeHolder> &holders = below.holders;
    const Row top{.templateNode = templateNode};
    if (holders.size() == 1 && holders.front().name.empty()) {
        // A text's own row already reads like its one interpolation.
        below.rows = addPieces(top, holders.front());
    } else if (holders.size() > 1 && m_view->hasChildren(templateNode)) {
        // One row, so that the content of an element with many bindings stays in sight.
        below.rows = {add(top, {.span = {holders.front().span.start, holders.back().span.end}, .holders = holders})};
    } else {
        below.rows = addHolders(top, holders);
    }
    return below.rows;
}

std::vector<Child> ExpressionNodes::childrenOf(NodeId node) const
{
    if (!owns(node)) {
        return {};
    }
    Row &row = rowWith(node);
    if (row.children) {
        return *row.children;
    }
    std::vector<Child> rows;
    if (row.syntax == nullptr) {
        rows = row.holders.size() > 1 ? addHolders(row, row.holders) : addPieces(row, row.holders.front());
    } else if (row.depth < deepestRow) {
        addSyntaxBelow(row, *row.code, *row.syntax, rows);
    }
    return row.children.emplace(std::move(rows));
}

bool ExpressionNodes::hasChildren(NodeId node) const
{
    const Row &row = rowWith(node);
    return row.syntax == nullptr || (row.syntax->firstChild != nullptr && row.depth < deepestRow);
}

NodeShape ExpressionNodes::shapeOf(NodeId node) const
{
    const Span span = rowWith(node).span;
    return {NodeShape::Sort::Code, m_view->source.text(span), span, span, span};
}

NodePath ExpressionNodes::pathBelow(NodeId templateNode, int offset) const
{
    const std::vector<Child> rows = rowsBelow(templateNode);
    NodePath path = pathAt(*this, rows, offset);
    // A caret just after a name is still on it.
    if (path.empty() || hasChildren(path.back().node)) {
        if (NodePath before = pathAt(*this, rows, offset - 1); !before.empty() && !hasChildren(before.back().node)) {
            return before;
        }
    }
    return !path.empty() && isSyntax(path.back().node) ? path : NodePath();
}

NodePath ExpressionNodes::pathTo(NodeId row) const
{
    NodePath path;
    for (; row != NodeId::None; row = rowWith(row).owner) {
        path.insert(path.begin(), rowWith(row).link);
    }
    return path;
}

std::optional<Meaning> ExpressionNodes::meaningOf(NodeId row) const
{
    const Row &named = rowWith(row);
    if (named.syntax == nullptr || !named.syntax->namesVariable()) {
        return std::nullopt;
    }
    return m_resolver.meaningOf(named.templateNode, *named.code, named.syntax->text, named.syntax->binding);
}

std::optional<Occurrences> ExpressionNodes::occurrencesOf(NodeId row) const
{
    const std::optional<Meaning> meaning = meaningOf(row);
    if (!meaning) {
        return std::nullopt;
    }
    return m_resolver.occurrencesOf(rowWith(row).syntax->text, *meaning, rowWith(row).span.start);
}

} // namespace vuescope
