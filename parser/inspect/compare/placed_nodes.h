#pragma once

#include "parser/view/view.h"

#include <vector>

namespace vuescope {

/// The start tags and texts of one view's tree, by their places in the file. The view must outlive it.
class PlacedNodes {
public:
    struct Entry {
        Range range;
        NodeId node;
        NodeShape shape;
        /// Where the element around it starts, or -1. A `<template>` does not count, since transforms dissolve it.
        int owner;
    };

    /// An element that starts before `from` is passed over, as a mount element is, which Vue 3 does not compile.
    PlacedNodes(const View &view, int from);

    const View &view() const { return m_view; }
    NodeId parentOf(NodeId node) const { return m_parents[indexOf(node)]; }
    /// Never empty, which in Pug it could otherwise be.
    Range rangeOf(Span span) const;
    static const Entry *overlapping(const std::vector<Entry> &entries, Range range);
    /// True for -1, which stands for the top level.
    bool hasElementAt(int start) const { return start < 0 || overlapping(elements, {start, start + 1}) != nullptr; }
    NodeId nodeAt(int position) const;
    bool laterBranchStartsAt(int position) const;

    // In the order of the file.
    std::vector<Entry> elements;
    std::vector<Entry> texts;

private:
    void addBelow(NodeId parent, int owner, int ownerBeside);

    const View &m_view;
    int m_from;
    std::vector<NodeId> m_parents;
};

} // namespace vuescope
