#pragma once

#include "parser/compare/tree_diff.h"

namespace vuescope {

/// The rows of the tree pane for one analysis: its outline, narrowed to a search and merged with a pin.
class TreeRows {
public:
    /// `pin` and `matches` may be null.
    TreeRows(AnalysisPtr analysis, const AnalysisPtr &pin, const std::vector<const Node *> *matches);

    /// Null gives the top level.
    std::vector<DiffEntry> childrenOf(const DiffEntry *parent) const;
    bool hasChildren(const DiffEntry &row) const;

    /// A removed row belongs to the pinned analysis.
    const Analysis &analysisOf(const DiffEntry &row) const
    {
        return row.change == Change::Removed ? m_diff->before() : *m_analysis;
    }
    const AnalysisPtr &analysis() const { return m_analysis; }
    const TreeDiff *diff() const { return m_diff ? &*m_diff : nullptr; }
    bool isFiltered() const { return m_filtered; }
    bool isMatch(const DiffEntry &row) const;
    bool isOpen(const DiffEntry &row) const { return Outline(analysisOf(row).tree).isOpen(*row.entry.node); }

private:
    enum class Visibility : uint8_t { Hidden, Ancestor, Match };

    bool markVisible(const Node *parent, const std::vector<Span> &matches);
    Visibility visibilityOf(const DiffEntry &row) const;

    AnalysisPtr m_analysis;
    std::optional<TreeDiff> m_diff;
    bool m_filtered;
    /// By node id.
    std::vector<Visibility> m_visibility;
};

} // namespace vuescope
