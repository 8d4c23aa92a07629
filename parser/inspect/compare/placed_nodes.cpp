#include "parser/inspect/compare/placed_nodes.h"

#include <algorithm>

namespace vuescope {

PlacedNodes::PlacedNodes(const View &view, int from)
    : m_view(view), m_from(from), m_parents(view.nodeCount(), NodeId::None)
{
    addBelow(NodeId::None, -1, -1);
    const auto startOf = [](const Entry &entry) { return entry.range.start; };
    for (std::vector<Entry> *const entries : {&elements, &texts}) {
        if (!std::ranges::is_sorted(*entries, {}, startOf)) {
            std::ranges::stable_sort(*entries, {}, startOf);
        }
    }
}

void PlacedNodes::addBelow(NodeId parent, int owner, int ownerBeside)
{
    for (const Child &child : m_view.childrenOf(parent)) {
        const NodeShape shape = m_view.shapeOf(child.node);
        const int around = child.place == Child::Place::Beside ? ownerBeside : owner;
        const Entry entry{rangeOf(shape.head), child.node, shape, around};
        const bool isWritten = shape.isElement() && !shape.opening.isEmpty() && entry.range.start >= m_from;
        m_parents[indexOf(child.node)] = parent;
        if (isWritten || shape.sort == NodeShape::Sort::Characters) {
            (isWritten ? elements : texts).push_back(entry);
        }
        if (shape.isElement()) {
            addBelow(child.node, isWritten && shape.name != u"template" ? entry.range.start : around, around);
        }
    }
}

Range PlacedNodes::rangeOf(Span span) const
{
    const Range range = m_view.source.toFile(span);
    return {range.start, std::max(range.end, range.start + 1)};
}

const PlacedNodes::Entry *PlacedNodes::overlapping(const std::vector<Entry> &entries, Range range)
{
    const auto next =
        std::ranges::lower_bound(entries, range.end, {}, [](const Entry &entry) { return entry.range.start; });
    return next != entries.begin() && (next - 1)->range.overlaps(range) ? &*(next - 1) : nullptr;
}

NodeId PlacedNodes::nodeAt(int position) const
{
    const Entry *entry = overlapping(elements, {position, position + 1});
    entry = entry != nullptr ? entry : overlapping(texts, {position, position + 1});
    return entry != nullptr ? entry->node : NodeId::None;
}

bool PlacedNodes::laterBranchStartsAt(int position) const
{
    const Entry *const next = overlapping(elements, {position, position + 1});
    return next != nullptr && std::ranges::any_of(m_view.attributesOf(next->node), [](const AttributeFate &fate) {
               return fate.name == u"v-else" || fate.name == u"v-else-if";
           });
}

} // namespace vuescope
