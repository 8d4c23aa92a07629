// The part of ExpressionNodes that says what a row is.

#include "parser/inspect/expressions/expression_nodes.h"
#include "parser/js/values.h"
#include "parser/text/sentence.h"

namespace vuescope {
namespace {

using Style = Summary::Style;

struct BinderText {
    const char *badge;
    Style style;
    const char *remark;
};

const BinderText &textOf(Meaning::Binder binder)
{
    static constexpr BinderText texts[] = {
        {QT_TRANSLATE_NOOP("ExpressionNodes", "v-for alias"), Style::Attribute,
         QT_TRANSLATE_NOOP("ExpressionNodes", "`%1` is declared by a v-for.")},
        {QT_TRANSLATE_NOOP("ExpressionNodes", "slot parameter"), Style::Expression,
         QT_TRANSLATE_NOOP("ExpressionNodes", "`%1` is passed in by the component that renders the slot.")},
        {QT_TRANSLATE_NOOP("ExpressionNodes", "local"), Style::Faint,
         QT_TRANSLATE_NOOP("ExpressionNodes", "`%1` is declared in this expression.")},
        {QT_TRANSLATE_NOOP("ExpressionNodes", "event"), Style::Directive,
         QT_TRANSLATE_NOOP("ExpressionNodes", "`%1` holds what the event passes to its handler.")},
        {QT_TRANSLATE_NOOP("ExpressionNodes", "filter"), Style::Directive,
         QT_TRANSLATE_NOOP("ExpressionNodes",
                           "`%1` is looked up among the component's filters, and then among Vue's.")},
        {QT_TRANSLATE_NOOP("ExpressionNodes", "global"), Style::Faint,
         QT_TRANSLATE_NOOP("ExpressionNodes", "`%1` is one of the globals that a template may use.")},
        {QT_TRANSLATE_NOOP("ExpressionNodes", "component"), Style::Tag,
         QT_TRANSLATE_NOOP("ExpressionNodes",
                           "`%1` is looked up on the component: among its props, data, computed values and methods.")}};
    static_assert(std::size(texts) == static_cast<size_t>(Meaning::Binder::Component) + 1);
    return texts[static_cast<size_t>(binder)];
}

/// The field in which ESTree keeps a node's `text`. Empty where it has none.
Text fieldOfText(const js::Node &node)
{
    using enum js::Kind;
    switch (node.kind) {
    case Identifier:
    case PrivateIdentifier: return u"name";
    case Literal:
    case TemplateElement: return u"raw";
    case UnaryExpression:
    case UpdateExpression:
    case BinaryExpression:
    case LogicalExpression:
    case AssignmentExpression: return u"operator";
    case Property:
    case MethodDefinition:
    case VariableDeclaration: return u"kind";
    default: return {};
    }
}

void describeOwnFields(const js::Node &node, FieldSink &sink)
{
    if (const Text name = fieldOfText(node); !name.empty()) {
        sink.field(name, node.text);
    }
    if (node.isString()) {
        sink.field(u"value", js::stringValueOf(node));
    }
    constexpr std::pair<js::Node::Flag, Text> flags[] = {
        {js::Node::Computed, u"computed"}, {js::Node::Optional, u"optional"},   {js::Node::Shorthand, u"shorthand"},
        {js::Node::Async, u"async"},       {js::Node::Generator, u"generator"}, {js::Node::Static, u"static"},
        {js::Node::Prefix, u"prefix"}};
    for (const auto &[flag, name] : flags) {
        if (node.has(flag)) {
            sink.flag(name, true);
        }
    }
}

void describeChildren(std::span<const Child> children, FieldSink &sink)
{
    while (!children.empty()) {
        const Child &first = children.front();
        sink.key(first.field);
        if (first.index < 0) {
            sink.node(first.node);
            children = children.subspan(1);
            continue;
        }
        sink.nest(FieldSink::Shape::Array, [&, field = first.field] {
            for (; !children.empty() && children.front().field == field; children = children.subspan(1)) {
                sink.node(children.front().node);
            }
        });
    }
}

} // namespace

QString ExpressionNodes::shortNameOf(NodeId node) const
{
    const Row &row = rowWith(node);
    if (row.syntax != nullptr) {
        return js::nameOf(row.syntax->kind);
    }
    if (row.holders.size() > 1) {
        return tr("%n expression(s)", nullptr, static_cast<int>(row.holders.size()));
    }
    return row.holders.front().name.empty() ? "{{ }}" : excerpt(row.holders.front().name);
}

Summary ExpressionNodes::summaryOfHolders(std::span<const CodeHolder> holders) const
{
    constexpr size_t mostNames = 12;
    Summary summary;
    if (holders.size() > 1) {
        summary.pieces.push_back(
            {tr("%n expression(s)", nullptr, static_cast<int>(holders.size())) + u' ', Style::Faint});
        for (const CodeHolder &holder : holders.first(std::min(holders.size(), mostNames))) {
            summary.pieces.push_back({u' ' + excerpt(holder.name), Style::Faint});
        }
    } else if (const CodeHolder &holder = holders.front(); holder.name.empty()) {
        summary.pieces = {{"{{ " + excerpt(holder.value) + " }}", Style::Expression}};
    } else {
        summary.pieces = {{excerpt(holder.name), Style::Directive}, {u' ' + excerpt(holder.value), Style::Expression}};
    }
    return summary;
}

Summary ExpressionNodes::summaryOf(NodeId node) const
{
    const Row &row = rowWith(node);
    if (row.syntax == nullptr) {
        return summaryOfHolders(row.holders);
    }
    Summary summary{{{shortNameOf(node), Style::Attribute}}, {}};
    if (const Text code = textIn(row.code->piece.code, row.syntax->range); !code.empty()) {
        summary.pieces.push_back(
            {u' ' + excerpt(code), row.syntax->firstChild == nullptr ? Style::Expression : Style::Literal});
    }
    if (const std::optional<Meaning> meaning = meaningOf(node)) {
        summary.badges.push_back({tr(textOf(meaning->binder).badge), textOf(meaning->binder).style});
    }
    return summary;
}

QString ExpressionNodes::remarkOn(NodeId node) const
{
    const Row &row = rowWith(node);
    if (const std::optional<Meaning> meaning = meaningOf(node)) {
        return tr(textOf(meaning->binder).remark).arg(excerpt(row.syntax->text));
    }
    if (row.syntax != nullptr && row.syntax->is(js::Kind::Missing)) {
        return tr("The code is incomplete here.");
    }
    return row.depth >= deepestRow ? tr("Deeper levels are not shown.") : QString();
}

void ExpressionNodes::describe(NodeId node, FieldSink &sink) const
{
    const Row &row = rowWith(node);
    std::vector<Child> children = childrenOf(node);
    if (row.syntax == nullptr) {
        sink.nest(FieldSink::Shape::Array, [&] {
            for (const Child &child : children) {
                sink.node(child.node);
            }
        });
        return;
    }
    // A template's texts and expressions take turns in the code.
    std::ranges::stable_partition(children, [](const Child &child) { return child.field != u"quasis"; });
    sink.nest(FieldSink::Shape::Object, [&] {
        const Range place = m_view->source.toFile(row.span);
        sink.field(u"type", shortNameOf(node));
        sink.position(u"start", place.start);
        sink.position(u"end", place.end);
        describeOwnFields(*row.syntax, sink);
        describeChildren(children, sink);
    });
}

} // namespace vuescope
