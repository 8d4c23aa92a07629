// The part of Compilation that shows it as a View.

#include "parser/vue3/compilation.h"
#include "parser/vue3/describe/fields.h"
#include "parser/vue3/describe/markup.h"
#include "parser/vue3/describe/summary.h"
#include "parser/vue3/describe/written_code.h"
#include "parser/vue3/dialect.h"

#include <QVariant>

namespace vuescope::vue3 {

const Dialect &Compilation::dialect() const { return vue3::dialect(); }

NodeShape Compilation::shapeOf(NodeId node) const
{
    const ShownNode &entry = shown(node);
    NodeShape shape{.span = entry.span, .reach = entry.span, .head = entry.span};
    if (const Element *const element = entry.element()) {
        shape.name = element->tag;
        shape.head = element->startTag();
        shape.opening = openingOf(shape.head, element->tag);
        shape.endTag = {element->isOpen ? element->span.end : element->contentEnd, element->span.end};
        shape.isOpen = element->isOpen;
    } else if (entry.isMade() || entry.type == NodeType::Root) {
        shape.head = shape.opening = shape.endTag = {entry.span.start, entry.span.start};
    } else {
        shape.sort = entry.type == NodeType::Comment ? NodeShape::Sort::Comment : NodeShape::Sort::Characters;
        shape.name = entry.type == NodeType::Interpolation ? source.text(entry.span) : entry.leaf().content;
    }
    return shape;
}

std::vector<Child> Compilation::childrenOf(NodeId node) const
{
    if (node == NodeId::None) {
        return {{.node = root()}};
    }
    const ShownNode &entry = shown(node);
    std::vector<Child> children(entry.childCount());
    for (size_t index = 0; index < children.size(); ++index) {
        children[index] = {
            .node = entry.child(index), .field = childrenField(entry.type), .index = static_cast<int>(index)};
    }
    return children;
}

bool Compilation::hasChildren(NodeId node) const { return shown(node).childCount() > 0; }

QString Compilation::shortNameOf(NodeId node) const { return shortName(shown(node)); }

Summary Compilation::summaryOf(NodeId node) const { return summarize(shown(node)); }

QString Compilation::remarkOn(NodeId node) const { return explainBadges(shown(node)); }

void Compilation::describe(NodeId node, FieldSink &sink) const { describeNode(shown(node), source, sink); }

Markup Compilation::markup() const { return markupOf(m_tree); }

std::vector<AttributeFate> Compilation::attributesOf(NodeId node) const
{
    const Element *const element = shown(node).element();
    return element != nullptr ? attributeFates(*element) : std::vector<AttributeFate>();
}

std::optional<AttributePlace> Compilation::attributeAt(NodeId node, Span span) const
{
    const Element *const element = shown(node).element();
    return element != nullptr ? placeAmong(element->attributes, span) : std::nullopt;
}

bool Compilation::hasCode(NodeId node) const { return hasWrittenCode(shown(node)); }

std::vector<CodeHolder> Compilation::codeIn(NodeId node) const { return writtenCodeOf(shown(node), *this); }

NodeScope Compilation::scopeOf(NodeId node) const { return scopeOpenedBy(shown(node), *this); }

std::vector<CodeSection> Compilation::codeSections() const
{
    return std::vector(code.render.code.isEmpty() ? 0 : 1, CodeSection{"render", &code.render});
}

std::vector<Variable> Compilation::variables() const
{
    QStringList stack;
    for (const Element *const element : m_tree.written) {
        if (element->isOpen) {
            stack.prepend(toQString(element->tag));
        }
    }
    const ParserState &state = m_tree.state;
    return {{"state", state.tokenizer},
            {"inRCDATA", QVariant(state.inRawText).toString()},
            {"inVPre", QVariant(state.inVPre).toString()},
            {"inPre", QString::number(state.inPre)},
            {"stack", u'[' + stack.join(", ") + u']'}};
}

NodeId Compilation::nodeAtWork() const { return m_tree.state.atWork != NodeId::None ? m_tree.state.atWork : root(); }

} // namespace vuescope::vue3
