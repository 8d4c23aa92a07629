#pragma once

#include "parser/tree/tree.h"

#include <vector>

namespace vuescope {

/// A node together with the way in which its owner holds it.
struct OutlineEntry {
    /// `Pending`: the parser was stopped before it gave the element a place.
    enum class Edge : uint8_t { Root, Child, Branch, Slot, Pending };

    const Node *node = nullptr;
    Edge edge = Edge::Root;
    /// The index in `children` or `ifConditions`.
    int index = 0;
    /// The key in `scopedSlots`.
    Text slotName{};

    /// `ifConditions[1]` or `scopedSlots["head"]`. Empty for the other edges.
    QString label() const;
};

using OutlinePath = std::vector<OutlineEntry>;

/// The tree as people browse it: branches and scoped slots are children too, and so are elements still open.
class Outline {
public:
    explicit Outline(const Tree &tree) : m_tree(tree) {}

    /// In source order. Null gives the top level.
    std::vector<OutlineEntry> childrenOf(const Node *node) const;
    bool hasChildren(const Node &node) const;
    /// Whether the element is on the parser's stack.
    bool isOpen(const Node &node) const;

    /// From the top level down to the innermost node at `offset`. Empty if there is none.
    OutlinePath pathAt(int offset) const;
    /// Empty if the node is not in the tree.
    OutlinePath pathTo(const Node &node) const;
    const Node *nodeWithId(int id) const;

private:
    const Element *pendingChildOf(const Node *node) const;
    /// The node's span, widened to the branches that hang from it, and endless while it is open.
    Span reachOf(const Node &node) const;
    bool extendPathTo(const Node &target, OutlinePath &path) const;
    const Node *findId(const Node *within, int id) const;

    const Tree &m_tree;
};

/// A path as code would follow it from the root: `children[2].ifConditions[1].block`.
QString accessPath(const OutlinePath &path);

} // namespace vuescope
