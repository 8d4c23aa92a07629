#pragma once

#include "parser/inspect/compare/alignment.h"
#include "parser/view/view.h"

namespace vuescope {

/// A node of the newer tree, or a removed one of the older.
struct DiffEntry {
    Child child;
    Change change = Change::Same;
    /// The same node in the older tree, for one that is in both.
    NodeId counterpart = NodeId::None;
    /// Whether anything differs in the node or below it.
    bool differsWithin = false;
};

/// Compares two trees by their fields. Positions do not count, so a node that only moved is the same.
class TreeDiff {
public:
    /// The trees must outlive it. The counts are one more than each tree's highest id.
    TreeDiff(const Nodes &before, size_t countBefore, const Nodes &after, size_t countAfter);
    TreeDiff(const View &before, const View &after) : TreeDiff(before, before.nodeCount(), after, after.nodeCount()) {}

    /// Null gives the top level.
    std::vector<DiffEntry> childrenOf(const DiffEntry *parent) const;
    /// A line for each field of a changed node that differs: `name: old → new`.
    QStringList changedFields(const DiffEntry &changed) const;

    /// A subtree that was added or removed counts once.
    struct Totals {
        int added = 0;
        int removed = 0;
        int changed = 0;
    };
    Totals totals() const;

private:
    struct Side {
        Side(const Nodes &tree, size_t count);
        size_t hashSubtree(NodeId node);

        const Nodes &nodes;
        /// By node id: of the node's own fields, and of those with all below them.
        std::vector<size_t> own;
        std::vector<size_t> whole;
    };

    void pairByName(std::span<const Child> older, std::span<const Child> newer, std::vector<DiffEntry> &entries) const;
    void count(const DiffEntry *parent, Totals &totals) const;

    Side m_before;
    Side m_after;
};

} // namespace vuescope
