#include "parser/vue3/describe/node_index.h"

namespace vuescope::vue3 {

size_t ShownNode::childCount() const
{
    if (isTransformed) {
        return item->childCount();
    }
    return type <= NodeType::Element ? static_cast<const Element *>(node)->children.size() : 0;
}

NodeId ShownNode::child(size_t index) const
{
    return isTransformed ? item->child(index).id : static_cast<const Element *>(node)->children[index]->id;
}

NodeIndex::NodeIndex(const Tree &tree, bool showsTransformed)
    // A run that was stopped has given ids to items that are in no tree. They stand for the root.
    : m_nodes(static_cast<size_t>(tree.nodeCount), {NodeType::Root, tree.root, nullptr, tree.root->span})
{
    for (const Node *node = tree.newest; node != nullptr; node = node->older) {
        const Item *const item = node->type <= NodeType::Element ? static_cast<const Element *>(node)->item
                                                                 : static_cast<const Leaf *>(node)->item;
        m_nodes[indexOf(node->id)] = {node->type, node, item, node->span};
    }
    if (tree.transformed != nullptr) {
        add(*tree.transformed, showsTransformed);
    }
}

Span NodeIndex::add(const Item &item, bool isShown)
{
    const bool isMade = item.type >= NodeType::Compound;
    Span span = item.node->span;
    for (size_t index = 0; index < item.childCount(); ++index) {
        const Span inner = add(item.child(index), isShown);
        span = isMade ? Span{std::min(span.start, inner.start), std::max(span.end, inner.end)} : span;
    }
    m_nodes[indexOf(item.id)] = {item.type, item.node, &item, span, isShown || isMade};
    return span;
}

} // namespace vuescope::vue3
