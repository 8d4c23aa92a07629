#include "parser/vue2/describe/children.h"

namespace vuescope::vue2 {
namespace {

using Place = Child::Place;

const Element *pendingChildOf(const Tree &tree, const Node *node)
{
    const ParserState &state = tree.state;
    const auto *const next =
        node == nullptr ? state.open.begin() : std::ranges::upper_bound(state.open, node->id, {}, &Node::id);
    const Element *const candidate = next != state.open.end() ? *next : state.loose;
    return candidate != nullptr && candidate->parent == node && candidate != tree.root ? candidate : nullptr;
}

void addContent(const Element &element, std::vector<Child> &children)
{
    children.reserve(element.children.size() + element.scopedSlots.size());
    if (element.scopedSlots.empty()) {
        for (int index = 0; const Node *const child : element.children) {
            children.push_back({child->id, Place::Content, u"children", index++});
        }
        return;
    }
    std::vector<std::pair<int, Child>> byStart;
    for (int index = 0; const Node *const child : element.children) {
        // Until its parent closes, a scoped slot is in both lists.
        if (child->asElement() == nullptr || !child->asElement()->isSet(FactKind::SlotScope)) {
            byStart.emplace_back(child->span.start, Child{child->id, Place::Content, u"children", index});
        }
        ++index;
    }
    for (const ScopedSlot &slot : element.scopedSlots) {
        byStart.emplace_back(slot.content->span.start,
                             Child{slot.content->id, Place::Labelled, u"scopedSlots", -1, slot.name});
    }
    std::ranges::stable_sort(byStart, {}, &std::pair<int, Child>::first);
    std::ranges::transform(byStart, std::back_inserter(children), &std::pair<int, Child>::second);
}

} // namespace

NodeShape shapeIn(const Tree &tree, const Node &node)
{
    const Element *const element = node.asElement();
    if (element == nullptr) {
        return {node.asText()->isComment ? NodeShape::Sort::Comment : NodeShape::Sort::Characters, node.asText()->text,
                node.span, node.span, node.span};
    }
    const int lastEnd = element->ifConditions.empty() ? node.span.end : element->ifConditions.back().block->span.end;
    return {.name = element->tag,
            .span = node.span,
            .reach = {node.span.start, lastEnd},
            .head = element->startTag(),
            .opening = element->opening(),
            .endTag = {element->contentEnd, node.span.end},
            .isOpen = std::ranges::binary_search(tree.state.open, node.id, {}, &Node::id),
            .isCopy = element->provenance == Element::Provenance::InputBranch};
}

std::vector<Child> childrenIn(const Tree &tree, const Node *node)
{
    std::vector<Child> children;
    if (node == nullptr && tree.root != nullptr) {
        children.push_back({tree.root->id});
    }
    if (const Element *const element = node != nullptr ? node->asElement() : nullptr) {
        addContent(*element, children);
        for (size_t index = 1; index < element->ifConditions.size(); ++index) {
            children.push_back({element->ifConditions[index].block->id,
                                Place::Beside,
                                u"ifConditions",
                                static_cast<int>(index),
                                {},
                                u"block"});
        }
    }
    if (const Element *const pending = pendingChildOf(tree, node)) {
        children.push_back({pending->id, Place::Pending});
    }
    return children;
}

bool hasChildrenIn(const Tree &tree, const Node &node)
{
    const Element *const element = node.asElement();
    return element != nullptr && (!element->children.empty() || !element->scopedSlots.empty() ||
                                  element->ifConditions.size() > 1 || pendingChildOf(tree, element) != nullptr);
}

} // namespace vuescope::vue2
