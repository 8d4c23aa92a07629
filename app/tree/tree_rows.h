#pragma once

#include "app/inspection/view_state.h"
#include "parser/inspect/compare/tree_diff.h"
#include "parser/inspect/compare/version_diff.h"

namespace vuescope {

/// The rows of the tree pane for one view: its nodes and their expressions, narrowed to a search and merged with a pin.
class TreeRows {
public:
    explicit TreeRows(const ViewState &state = {}, VersionDiffPtr versions = {});

    /// Null gives the top level.
    std::vector<DiffEntry> childrenOf(const DiffEntry *parent) const;
    bool hasChildren(const DiffEntry &row) const;

    /// A removed row belongs to the pinned view.
    const Nodes &treeOf(const DiffEntry &row) const
    {
        return row.change == Change::Removed ? *m_pin : m_expressions->treeOf(row.child.node);
    }
    NodeShape shapeOf(const DiffEntry &row) const { return treeOf(row).shapeOf(row.child.node); }
    /// The text that the row is summarised from.
    Text headOf(const DiffEntry &row, const NodeShape &shape) const;

    const ViewPtr &view() const { return m_view; }
    const TreeDiff *diff() const { return m_diff ? &*m_diff : nullptr; }
    /// Whether the row, or one below it, means something else to the other major version, and how the row does.
    VersionDiff::Level versionLevelOf(const DiffEntry &row) const;
    QStringList versionSentencesOn(const DiffEntry &row) const;
    bool isFiltered() const { return m_filtered; }
    bool isMatch(const DiffEntry &row) const;

    /// Whether the row is one of an expression's, and whether it is a node of its syntax tree.
    bool isCode(const DiffEntry &row) const
    {
        return row.change != Change::Removed && m_expressions->owns(row.child.node);
    }
    bool isSyntax(const DiffEntry &row) const { return isCode(row) && m_expressions->isSyntax(row.child.node); }
    /// Whether opening the row shows nothing but code.
    bool holdsOnlyCode(const DiffEntry &row) const;

private:
    enum class Visibility : uint8_t { Hidden, Ancestor, Match };

    bool showsCodeBelow(const DiffEntry &row) const { return !m_filtered && row.change != Change::Removed; }
    std::vector<DiffEntry> templateRowsBelow(const DiffEntry *parent) const;
    bool markVisible(NodeId parent, const std::vector<Span> &matchedElements);
    Visibility visibilityOf(const DiffEntry &row) const;

    ViewPtr m_view;
    ViewPtr m_pin;
    ExpressionsPtr m_expressions;
    VersionDiffPtr m_versions;
    std::optional<TreeDiff> m_diff;
    bool m_filtered;
    /// By node id.
    std::vector<Visibility> m_visibility;
};

} // namespace vuescope
