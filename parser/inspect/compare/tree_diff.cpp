#include "parser/inspect/compare/tree_diff.h"

#include "parser/inspect/field_rows.h"
#include "parser/text/sentence.h"

#include <QHash>
#include <QMap>

namespace vuescope {
namespace {

/// Hashes what a node says of itself, without its positions.
class OwnFieldsHash final : public FieldSink {
public:
    void key(Text name) override { string(name); }
    void string(Text value) override { hash = qHash(QStringView(value), hash + 1); }
    void literal(Text spelling) override { hash = qHash(QStringView(spelling), hash + 2); }
    void position(Text /*name*/, int /*offset*/) override {}
    void range(Text /*name*/, Range /*place*/) override {}

    size_t hash = 1;
};

template <typename HashOf> std::vector<size_t> hashesOf(std::span<const Child> children, HashOf hashOf)
{
    std::vector<size_t> hashes(children.size());
    std::ranges::transform(children, hashes.begin(), [&](const Child &child) {
        return qHashMulti(0, hashOf(child.node), QStringView(child.field), QStringView(child.key));
    });
    return hashes;
}

/// Is the same for elements of one tag, and for other nodes of one sort.
auto nameHashIn(const Nodes &nodes)
{
    return [&nodes](NodeId node) {
        const NodeShape shape = nodes.shapeOf(node);
        return shape.isElement() ? qHash(QStringView(shape.name))
                                 : qHashMulti(0, static_cast<int>(shape.sort), trimmed(shape.name).empty());
    };
}

} // namespace

TreeDiff::Side::Side(const Nodes &tree, size_t count) : nodes(tree), own(count), whole(count)
{
    for (const Child &top : nodes.childrenOf(NodeId::None)) {
        hashSubtree(top.node);
    }
}

size_t TreeDiff::Side::hashSubtree(NodeId node)
{
    OwnFieldsHash fields;
    nodes.describe(node, fields);
    size_t hash = own[indexOf(node)] = fields.hash;
    for (const Child &child : nodes.childrenOf(node)) {
        hash = qHashMulti(hash, hashSubtree(child.node), static_cast<int>(child.place));
    }
    return whole[indexOf(node)] = hash;
}

TreeDiff::TreeDiff(const Nodes &before, size_t countBefore, const Nodes &after, size_t countAfter)
    : m_before(before, countBefore), m_after(after, countAfter)
{
}

/// Pairs what is left between two untouched subtrees: nodes of the same tag or kind count as edited.
void TreeDiff::pairByName(std::span<const Child> older, std::span<const Child> newer,
                          std::vector<DiffEntry> &entries) const
{
    for (const auto [before, after] :
         align(hashesOf(older, nameHashIn(m_before.nodes)), hashesOf(newer, nameHashIn(m_after.nodes)))) {
        if (after == Pairing::absent) {
            entries.push_back({older[before], Change::Removed, NodeId::None, true});
        } else if (before == Pairing::absent) {
            entries.push_back({newer[after], Change::Added, NodeId::None, true});
        } else {
            const size_t oldId = indexOf(older[before].node);
            const size_t newId = indexOf(newer[after].node);
            entries.push_back({newer[after], m_before.own[oldId] == m_after.own[newId] ? Change::Same : Change::Changed,
                               older[before].node, m_before.whole[oldId] != m_after.whole[newId]});
        }
    }
}

std::vector<DiffEntry> TreeDiff::childrenOf(const DiffEntry *parent) const
{
    const DiffEntry row = parent != nullptr ? *parent : DiffEntry();
    const bool isRemoved = row.change == Change::Removed;
    const std::vector<Child> older = row.change == Change::Added
                                         ? std::vector<Child>()
                                         : m_before.nodes.childrenOf(isRemoved ? row.child.node : row.counterpart);
    const std::vector<Child> newer = isRemoved ? std::vector<Child>() : m_after.nodes.childrenOf(row.child.node);

    std::vector<DiffEntry> entries;
    Pairing gap{0, 0};
    const auto closeGapAt = [&](size_t before, size_t after) {
        if (before > gap.before || after > gap.after) {
            pairByName(std::span(older).subspan(gap.before, before - gap.before),
                       std::span(newer).subspan(gap.after, after - gap.after), entries);
        }
        gap = {before + 1, after + 1};
    };
    // Spaces between tags are all alike, and pairing them first could separate an element from its older self.
    const auto anchorHash = [](const Side &side, size_t salt) {
        return [&side, salt](NodeId node) {
            return side.nodes.shapeOf(node).name == u" " ? salt : side.whole[indexOf(node)];
        };
    };
    for (const auto [before, after] :
         align(hashesOf(older, anchorHash(m_before, 1)), hashesOf(newer, anchorHash(m_after, 2)))) {
        if (before != Pairing::absent && after != Pairing::absent) {
            closeGapAt(before, after);
            entries.push_back({newer[after], Change::Same, older[before].node});
        }
    }
    closeGapAt(older.size(), newer.size());
    return entries;
}

QStringList TreeDiff::changedFields(const DiffEntry &changed) const
{
    QMap<QString, std::pair<QString, QString>> values;
    for (const FieldRow &row : fieldRows(m_before.nodes, changed.counterpart)) {
        values[row.name].first = row.isOwn ? row.value : QString();
    }
    for (const FieldRow &row : fieldRows(m_after.nodes, changed.child.node)) {
        values[row.name].second = row.isOwn ? row.value : QString();
    }
    QStringList lines;
    const auto shown = [](const QString &value) {
        return value.isEmpty() ? QStringLiteral("–") : excerpt(viewOf(value));
    };
    for (const auto &[name, value] : values.asKeyValueRange()) {
        if (value.first != value.second) {
            lines << name + ": " + shown(value.first) + " → " + shown(value.second);
        }
    }
    return lines;
}

void TreeDiff::count(const DiffEntry *parent, Totals &totals) const
{
    for (const DiffEntry &child : childrenOf(parent)) {
        totals.added += int{child.change == Change::Added};
        totals.removed += int{child.change == Change::Removed};
        totals.changed += int{child.change == Change::Changed};
        if (child.differsWithin && child.counterpart != NodeId::None) {
            count(&child, totals);
        }
    }
}

TreeDiff::Totals TreeDiff::totals() const
{
    Totals totals;
    count(nullptr, totals);
    return totals;
}

} // namespace vuescope
