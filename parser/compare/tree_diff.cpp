#include "parser/compare/tree_diff.h"

#include "parser/describe/field_rows.h"
#include "parser/describe/fields.h"
#include "parser/describe/summary.h"
#include "parser/text/sentence.h"

#include <QMap>

namespace vuescope {
namespace {

bool isPosition(Text field) { return field == u"start" || field == u"end" || field == u"$range"; }

/// Hashes what a node says of itself. Positions are its only numbers, apart from its type.
class OwnFieldsHash final : public FieldSink {
public:
    void key(Text name) override { string(name == u"$range" ? Text() : name); }
    void position(Text /*name*/, int /*offset*/) override {}
    void string(Text value) override { hash = value.empty() ? hash : qHash(QStringView(value), hash); }
    void literal(Text spelling) override { string(isDigit(spelling.front()) ? Text() : spelling); }

    size_t hash = 1;
};

template <typename HashOf> std::vector<size_t> hashesOf(std::span<const OutlineEntry> entries, HashOf hashOf)
{
    std::vector<size_t> hashes(entries.size());
    std::ranges::transform(entries, hashes.begin(), [&](const OutlineEntry &entry) {
        return qHashMulti(0, hashOf(*entry.node), static_cast<int>(entry.edge), QStringView(entry.slotName));
    });
    return hashes;
}

size_t indexOf(const Node &node) { return static_cast<size_t>(node.id); }

} // namespace

TreeDiff::Side::Side(AnalysisPtr of)
    : analysis(std::move(of)), own(static_cast<size_t>(analysis->tree.nodeCount)), whole(own.size())
{
    if (analysis->tree.root != nullptr) {
        hashSubtree(*analysis->tree.root);
    }
}

size_t TreeDiff::Side::hashSubtree(const Node &node)
{
    OwnFieldsHash fields;
    describeNode(node, analysis->source, fields);
    size_t hash = own[indexOf(node)] = fields.hash;
    for (const OutlineEntry &child : Outline(analysis->tree).childrenOf(&node)) {
        hash = qHashMulti(hash, hashSubtree(*child.node), static_cast<int>(child.edge));
    }
    return whole[indexOf(node)] = hash;
}

TreeDiff::TreeDiff(AnalysisPtr before, AnalysisPtr after) : m_before(std::move(before)), m_after(std::move(after)) {}

/// Pairs what is left between two untouched subtrees: nodes of the same tag or kind count as edited.
void TreeDiff::pairByName(std::span<const OutlineEntry> older, std::span<const OutlineEntry> newer,
                          std::vector<DiffEntry> &entries) const
{
    const auto nameHash = [](const Node &node) {
        return node.asElement() != nullptr
                   ? qHash(QStringView(node.asElement()->tag))
                   : qHashMulti(0, node.asText()->isComment, trimmed(node.asText()->text).empty());
    };
    for (const auto [before, after] : align(hashesOf(older, nameHash), hashesOf(newer, nameHash))) {
        if (after == Pairing::absent) {
            entries.push_back({older[before], Change::Removed, nullptr, true});
        } else if (before == Pairing::absent) {
            entries.push_back({newer[after], Change::Added, nullptr, true});
        } else {
            const size_t oldId = indexOf(*older[before].node);
            const size_t newId = indexOf(*newer[after].node);
            entries.push_back({newer[after], m_before.own[oldId] == m_after.own[newId] ? Change::Same : Change::Changed,
                               older[before].node, m_before.whole[oldId] != m_after.whole[newId]});
        }
    }
}

std::vector<DiffEntry> TreeDiff::childrenOf(const DiffEntry *parent) const
{
    const bool removed = parent != nullptr && parent->change == Change::Removed;
    const Node *const oldParent = parent == nullptr ? nullptr : removed ? parent->entry.node : parent->counterpart;
    const std::vector<OutlineEntry> older = parent == nullptr || oldParent != nullptr
                                                ? Outline(before().tree).childrenOf(oldParent)
                                                : std::vector<OutlineEntry>();
    const std::vector<OutlineEntry> newer =
        removed ? std::vector<OutlineEntry>()
                : Outline(m_after.analysis->tree).childrenOf(parent != nullptr ? parent->entry.node : nullptr);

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
        return [&side, salt](const Node &node) {
            return node.asText() != nullptr && node.asText()->text == u" " ? salt : side.whole[indexOf(node)];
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
    for (const FieldRow &row : fieldRows(*changed.counterpart, before().source)) {
        values[row.name].first = row.value;
    }
    for (const FieldRow &row : fieldRows(*changed.entry.node, m_after.analysis->source)) {
        values[row.name].second = row.value;
    }
    QStringList lines;
    const auto shown = [](const QString &value) {
        return value.isEmpty() ? QStringLiteral("–") : excerpt(viewOf(value));
    };
    for (const auto &[name, value] : values.asKeyValueRange()) {
        if (value.first != value.second && !isPosition(viewOf(name)) && name != u"children") {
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
        if (child.differsWithin && child.counterpart != nullptr) {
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
