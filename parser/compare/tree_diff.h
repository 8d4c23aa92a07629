#pragma once

#include "parser/analysis.h"
#include "parser/compare/alignment.h"
#include "parser/describe/outline.h"

namespace vuescope {

/// A node of the newer tree, or a removed one of the older.
struct DiffEntry {
    OutlineEntry entry;
    Change change = Change::Same;
    /// The same node in the older tree, for one that is in both.
    const Node *counterpart = nullptr;
    /// Whether anything differs in the node or below it.
    bool differsWithin = false;
};

/// Compares two trees by their fields. Positions do not count, so a node that only moved is the same.
class TreeDiff {
public:
    TreeDiff(AnalysisPtr before, AnalysisPtr after);

    const Analysis &before() const { return *m_before.analysis; }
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
        explicit Side(AnalysisPtr of);
        size_t hashSubtree(const Node &node);

        AnalysisPtr analysis;
        /// By node id: of the node's own fields, and of those with all below them.
        std::vector<size_t> own;
        std::vector<size_t> whole;
    };

    void pairByName(std::span<const OutlineEntry> older, std::span<const OutlineEntry> newer,
                    std::vector<DiffEntry> &entries) const;
    void count(const DiffEntry *parent, Totals &totals) const;

    Side m_before;
    Side m_after;
};

} // namespace vuescope
