// The part of Compilation that shows it as a View.

#include "parser/vue2/compilation.h"
#include "parser/vue2/describe/children.h"
#include "parser/vue2/describe/fields.h"
#include "parser/vue2/describe/summary.h"
#include "parser/vue2/dialect.h"
#include "parser/vue2/tree/written_code.h"

#include <QVariant>

#include <ranges>

namespace vuescope::vue2 {

const Dialect &Compilation::dialect() const { return vue2::dialect(); }

NodeShape Compilation::shapeOf(NodeId node) const { return shapeIn(m_tree, nodeWith(node)); }

std::vector<Child> Compilation::childrenOf(NodeId node) const
{
    return childrenIn(m_tree, node != NodeId::None ? &nodeWith(node) : nullptr);
}

bool Compilation::hasChildren(NodeId node) const { return hasChildrenIn(m_tree, nodeWith(node)); }

QString Compilation::shortNameOf(NodeId node) const { return shortName(nodeWith(node)); }

Summary Compilation::summaryOf(NodeId node) const { return summarize(nodeWith(node)); }

QString Compilation::remarkOn(NodeId node) const { return staticVerdictOn(nodeWith(node)); }

void Compilation::describe(NodeId node, FieldSink &sink) const { describeNode(nodeWith(node), source, sink); }

const Node &Compilation::asWritten(NodeId id) const
{
    const Node &node = nodeWith(id);
    const bool isFirstCopy = node.asElement() != nullptr && node.asElement()->processed;
    return isFirstCopy ? *m_tree.writtenAt(node.span.start).element : node;
}

bool Compilation::hasCode(NodeId node) const { return hasWrittenCode(asWritten(node)); }

std::vector<CodeHolder> Compilation::codeIn(NodeId node) const { return writtenCodeOf(asWritten(node), source); }

NodeScope Compilation::scopeOf(NodeId node) const { return scopeOpenedBy(asWritten(node)); }

Markup Compilation::markup() const
{
    Markup markup;
    markup.elements.reserve(m_tree.written.size());
    for (const Element *const element : m_tree.written) {
        markup.add({.tag = element->tag,
                    .span = element->span,
                    .startTag = element->startTag(),
                    .content = {element->startTagEnd, element->contentEnd},
                    .parent = element->writtenParent,
                    .node = element->id,
                    .isNative = element->traits.isReserved(),
                    .isStatic = element->isStatic(),
                    .isForeign = element->ns != Namespace::Html},
                   element->attributes |
                       std::views::filter([](const Attribute &attribute) { return !attribute.synthetic; }));
    }
    return markup;
}

std::vector<AttributeFate> Compilation::attributesOf(NodeId node) const
{
    const Element *const element = nodeWith(node).asElement();
    return element != nullptr ? attributeFates(*element) : std::vector<AttributeFate>();
}

std::optional<AttributePlace> Compilation::attributeAt(NodeId node, Span span) const
{
    const Element *const element = nodeWith(node).asElement();
    return element != nullptr ? placeAmong(element->attributes, span) : std::nullopt;
}

std::vector<CodeSection> Compilation::codeSections() const
{
    if (code.render.code.isEmpty()) {
        return {};
    }
    std::vector<CodeSection> sections{{"render", &code.render}};
    for (const GeneratedFunction &function : code.staticRenderFns) {
        sections.push_back({QStringLiteral("staticRenderFns[%1]").arg(sections.size() - 1), &function});
    }
    return sections;
}

std::vector<Variable> Compilation::variables() const
{
    const auto nameOf = [](const Element *element) {
        return element != nullptr ? shortName(*element) : QStringLiteral("undefined");
    };
    const ParserState &state = m_tree.state;
    QStringList stack;
    for (const Element *const element : state.open) {
        stack << toQString(element->tag);
    }
    return {{"stack (parse)", u'[' + stack.join(", ") + u']'},
            {"root", nameOf(m_tree.root)},
            {"currentParent", nameOf(state.open.empty() ? nullptr : state.open.back())},
            {"inVPre", QVariant(state.inVPre).toString()},
            {"inPre", QVariant(state.inPre).toString()}};
}

NodeId Compilation::nodeAtWork() const
{
    const ParserState &state = m_tree.state;
    if (state.loose != nullptr) {
        return state.loose->id;
    }
    return state.open.empty() ? root() : state.open.back()->id;
}

} // namespace vuescope::vue2
