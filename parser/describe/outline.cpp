#include "parser/describe/outline.h"

#include "parser/text/javascript.h"
#include "parser/text/sentence.h"

#include <QStringList>

namespace vuescope {

using Edge = OutlineEntry::Edge;

QString OutlineEntry::label() const
{
    if (edge == Edge::Branch) {
        return QStringLiteral("ifConditions[%1]").arg(index);
    }
    return edge == Edge::Slot ? QStringLiteral("scopedSlots[%1]").arg(excerpt(slotName)) : QString();
}

bool Outline::isOpen(const Node &node) const
{
    return std::ranges::binary_search(m_tree.state.open, node.id, {}, &Node::id);
}

const Element *Outline::pendingChildOf(const Node *node) const
{
    const ParserState &state = m_tree.state;
    const auto *const next =
        node == nullptr ? state.open.begin() : std::ranges::upper_bound(state.open, node->id, {}, &Node::id);
    const Element *const candidate = next != state.open.end() ? *next : state.loose;
    return candidate != nullptr && candidate->parent == node && candidate != m_tree.root ? candidate : nullptr;
}

std::vector<OutlineEntry> Outline::childrenOf(const Node *node) const
{
    std::vector<OutlineEntry> entries;
    if (node == nullptr && m_tree.root != nullptr) {
        entries.push_back({m_tree.root});
    }
    const Element *const element = node != nullptr ? node->asElement() : nullptr;
    if (element != nullptr) {
        entries.reserve(element->children.size() + element->scopedSlots.size());
        for (int index = 0; const Node *const child : element->children) {
            // Until its parent closes, a scoped slot is in both lists.
            if (element->scopedSlots.empty() || child->asElement() == nullptr ||
                !child->asElement()->isSet(FactKind::SlotScope)) {
                entries.push_back({child, Edge::Child, index});
            }
            ++index;
        }
        for (const ScopedSlot &slot : element->scopedSlots) {
            entries.push_back({slot.content, Edge::Slot, 0, slot.name});
        }
        if (!element->scopedSlots.empty()) {
            std::ranges::stable_sort(entries, {}, [](const OutlineEntry &entry) { return entry.node->span.start; });
        }
        for (size_t index = 1; index < element->ifConditions.size(); ++index) {
            entries.push_back({element->ifConditions[index].block, Edge::Branch, static_cast<int>(index)});
        }
    }
    if (const Element *const pending = pendingChildOf(node)) {
        entries.push_back({pending, Edge::Pending});
    }
    return entries;
}

bool Outline::hasChildren(const Node &node) const
{
    const Element *const element = node.asElement();
    return element != nullptr && (!element->children.empty() || !element->scopedSlots.empty() ||
                                  element->ifConditions.size() > 1 || pendingChildOf(element) != nullptr);
}

Span Outline::reachOf(const Node &node) const
{
    const Element *const element = node.asElement();
    if (element != nullptr && isOpen(node)) {
        return {node.span.start, INT_MAX};
    }
    return {node.span.start, element != nullptr && !element->ifConditions.empty()
                                 ? element->ifConditions.back().block->span.end
                                 : node.span.end};
}

OutlinePath Outline::pathAt(int offset) const
{
    OutlinePath path;
    while (true) {
        const Node *const current = path.empty() ? nullptr : path.back().node;
        const std::vector<OutlineEntry> entries = childrenOf(current);
        // The branches of a split input share its place, and the first stands for them all.
        const auto inner = std::ranges::find_if(entries.rbegin(), entries.rend(), [&](const OutlineEntry &entry) {
            return reachOf(*entry.node).contains(offset) && (current == nullptr || entry.node->span != current->span);
        });
        if (inner == entries.rend()) {
            // White space between two branches belongs to neither.
            if (current != nullptr && !current->span.contains(offset) && !isOpen(*current)) {
                path.pop_back();
            }
            return path;
        }
        path.push_back(*inner);
    }
}

bool Outline::extendPathTo(const Node &target, OutlinePath &path) const
{
    for (const OutlineEntry &entry : childrenOf(path.empty() ? nullptr : path.back().node)) {
        path.push_back(entry);
        if (entry.node == &target || (reachOf(*entry.node).covers(target.span) && extendPathTo(target, path))) {
            return true;
        }
        path.pop_back();
    }
    return false;
}

OutlinePath Outline::pathTo(const Node &node) const
{
    OutlinePath path;
    extendPathTo(node, path);
    return path;
}

const Node *Outline::findId(const Node *within, int id) const
{
    // Ids grow in source order, so the search starts at the back and passes over younger nodes. The one exception
    // is a slot's container, which is made after its content.
    const std::vector<OutlineEntry> entries = childrenOf(within);
    for (auto entry = entries.rbegin(); entry != entries.rend(); ++entry) {
        const Element *const element = entry->node->asElement();
        if (entry->node->id == id) {
            return entry->node;
        }
        if (element != nullptr && (element->id < id || element->provenance == Element::Provenance::SlotContainer)) {
            if (const Node *const found = findId(element, id)) {
                return found;
            }
        }
    }
    return nullptr;
}

const Node *Outline::nodeWithId(int id) const { return id < 0 ? nullptr : findId(nullptr, id); }

QString accessPath(const OutlinePath &path)
{
    QStringList steps;
    for (const OutlineEntry &entry : path) {
        if (entry.edge == Edge::Child) {
            steps << QStringLiteral("children[%1]").arg(entry.index);
        } else if (entry.edge == Edge::Branch) {
            steps << entry.label() + ".block";
        } else if (entry.edge == Edge::Slot) {
            // The key of a named slot includes its quotes.
            TextBuilder key;
            if (entry.slotName.find_first_of(u"'\\\n\r") == notFound) {
                key << u'\'' << entry.slotName << u'\'';
            } else {
                key << Quoted{entry.slotName};
            }
            steps << QStringLiteral("scopedSlots[%1]").arg(key.take());
        }
    }
    return steps.join(u'.');
}

} // namespace vuescope
