#pragma once

#include "parser/vue3/transform/piece.h"

#include <vector>

namespace vuescope::vue3 {

/// A node of the parse tree or of the transformed one.
struct ShownNode {
    NodeType type = NodeType::Root;
    /// What it is, or was made from.
    const Node *node = nullptr;
    /// What the transforms made of it, if they ran.
    const Item *item = nullptr;
    Span span;
    /// Its children are those of the item.
    bool isTransformed = false;

    bool isMade() const { return type >= NodeType::Compound; }
    const Element *element() const { return type == NodeType::Element ? static_cast<const Element *>(node) : nullptr; }
    const Leaf &leaf() const { return *static_cast<const Leaf *>(node); }
    size_t childCount() const;
    NodeId child(size_t index) const;
};

class NodeIndex {
public:
    NodeIndex() = default;
    NodeIndex(const Tree &tree, bool showsTransformed);

    const ShownNode &operator[](NodeId id) const { return m_nodes[indexOf(id)]; }

private:
    Span add(const Item &item, bool isShown);

    std::vector<ShownNode> m_nodes;
};

} // namespace vuescope::vue3
