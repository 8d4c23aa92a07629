#include "parser/inspect/compare/version_diff.h"

#include "parser/inspect/compare/placed_nodes.h"
#include "parser/text/sentence.h"

#include <QCoreApplication>

#include <algorithm>

namespace vuescope {

namespace {

/// The white space at the start and at the end of a text, as far as the compiler has kept any of it.
std::array<Span, 2> keptEdgesOf(const NodeShape &shape, Text written)
{
    const Text core = trimmed(written);
    if (core.empty() || shape.name.empty()) {
        return {shape.name.empty() ? Span() : shape.span, Span()};
    }
    const int coreStart = shape.span.start + static_cast<int>(core.data() - written.data());
    return {isSpace(shape.name.front()) ? Span{shape.span.start, coreStart} : Span(),
            isSpace(shape.name.back()) ? Span{coreStart + lengthOf(core), shape.span.end} : Span()};
}

} // namespace

class VersionDiff::Finder {
public:
    using Kind = VersionDifference::Kind;

    explicit Finder(VersionDiff &diff)
        : m_diff(diff), m_placed{PlacedNodes(*diff.m_sides[0].view, diff.m_sides[1].view->source.range().start),
                                 PlacedNodes(*diff.m_sides[1].view, 0)}
    {
    }

    void run(const Diagnostics &findings)
    {
        for (const Diagnostic &finding : findings) {
            addForBoth({Kind::Finding, finding.range, finding});
        }
        compareNesting();
        for (size_t side = 0; side < 2; ++side) {
            findDropped(side);
            findSpace(side);
        }
        std::ranges::stable_sort(m_found, {}, [](const Found &found) {
            return std::pair(found.difference.isAboutSpace(), found.difference.range.start);
        });
        for (Found &found : m_found) {
            mark(0, found.nodes[0]);
            mark(1, found.nodes[1]);
            m_diff.m_differences.push_back(std::move(found.difference));
        }
    }

private:
    struct Found {
        VersionDifference difference;
        std::array<NodeId, 2> nodes{NodeId::None, NodeId::None};
    };

    void addForBoth(VersionDifference difference)
    {
        const int start = difference.range.start;
        m_found.push_back({std::move(difference), {m_placed[0].nodeAt(start), m_placed[1].nodeAt(start)}});
    }

    void addFor(size_t side, NodeId node, VersionDifference difference)
    {
        m_found.push_back({std::move(difference)});
        m_found.back().nodes[side] = node;
    }

    /// With the difference that is stored next.
    void mark(size_t side, NodeId node)
    {
        if (node == NodeId::None) {
            return;
        }
        Side &marked = m_diff.m_sides[side];
        marked.marks.emplace_back(node, m_diff.m_differences.size());
        marked.levels[indexOf(node)] = Level::Own;
        for (NodeId above = m_placed[side].parentOf(node);
             above != NodeId::None && marked.levels[indexOf(above)] == Level::Same;
             above = m_placed[side].parentOf(above)) {
            marked.levels[indexOf(above)] = Level::Within;
        }
    }

    QString tagAt(size_t side, int start) const
    {
        const PlacedNodes::Entry *const entry = PlacedNodes::overlapping(m_placed[side].elements, {start, start + 1});
        return entry != nullptr ? u'<' + excerpt(entry->shape.name) + u'>' : QString();
    }

    void compareNesting()
    {
        for (const PlacedNodes::Entry &older : m_placed[0].elements) {
            const PlacedNodes::Entry *const newer = PlacedNodes::overlapping(m_placed[1].elements, older.range);
            // The copies of a split input, and the holder that Vue 2 makes for a slot, lie within their own place.
            const bool isMade = older.shape.isCopy || older.owner == older.range.start;
            if (newer != nullptr && !isMade && newer->range.start == older.range.start && newer->owner != older.owner) {
                addForBoth({Kind::Nesting,
                            older.range,
                            {},
                            {tagAt(0, older.range.start), tagAt(0, older.owner), tagAt(1, newer->owner)}});
            }
        }
    }

    /// What is below a dropped element goes with it, and is not told again.
    void findDropped(size_t side)
    {
        const PlacedNodes &other = m_placed[1 - side];
        // Static content that the transforms turn into a string leaves the tree, and is rendered all the same.
        if (side == 0 && other.view().options.showsTransformed) {
            return;
        }
        const Kind kind = side == 0 ? Kind::OnlyInVue2 : Kind::OnlyInVue3;
        for (const auto &[range, node, shape, owner] : m_placed[side].elements) {
            if (shape.name != u"template" && !other.hasElementAt(range.start) && other.hasElementAt(owner)) {
                addFor(side, node, {kind, range, {}, {tagAt(side, range.start)}});
            }
        }
        for (const auto &[range, node, shape, owner] : m_placed[side].texts) {
            if (!trimmed(shape.name).empty() && PlacedNodes::overlapping(other.texts, range) == nullptr &&
                other.hasElementAt(owner)) {
                addFor(side, node, {kind, range, {}, {excerpt(trimmed(shape.name), 30)}});
            }
        }
    }

    void findSpace(size_t side)
    {
        const PlacedNodes &own = m_placed[side];
        const PlacedNodes &other = m_placed[1 - side];
        for (const auto &[whole, node, shape, owner] : own.texts) {
            const bool isDropped =
                !trimmed(shape.name).empty() && PlacedNodes::overlapping(other.texts, whole) == nullptr;
            if (isDropped || !other.hasElementAt(owner)) {
                continue;
            }
            for (const Span edge : keptEdgesOf(shape, own.view().source.text(shape.span))) {
                const Range range = own.rangeOf(edge);
                // Vue 3 parses the space before a `v-else`, and drops it only when it joins the branches.
                if (!edge.isEmpty() && PlacedNodes::overlapping(other.texts, range) == nullptr &&
                    (side == 0 || !own.laterBranchStartsAt(range.end))) {
                    addFor(side, node, {side == 0 ? Kind::SpaceOnlyInVue2 : Kind::SpaceOnlyInVue3, range});
                }
            }
        }
    }

    VersionDiff &m_diff;
    std::array<PlacedNodes, 2> m_placed;
    std::vector<Found> m_found;
};

QString VersionDifference::sentence() const
{
    switch (kind) {
    case Kind::Finding: return finding->message();
    case Kind::Nesting: {
        const QString top = QCoreApplication::translate("VersionDiff", "the top level");
        const auto place = [&](const QString &tag) { return tag.isEmpty() ? top : u'`' + tag + u'`'; };
        return QCoreApplication::translate("VersionDiff", "Vue 2 puts `%1` in %2, and Vue 3 puts it in %3.")
            .arg(names[0], place(names[1]), place(names[2]));
    }
    case Kind::OnlyInVue2:
        return QCoreApplication::translate("VersionDiff", "`%1` is in Vue 2's tree, but not in Vue 3's.").arg(names[0]);
    case Kind::OnlyInVue3:
        return QCoreApplication::translate("VersionDiff", "`%1` is in Vue 3's tree, but not in Vue 2's.").arg(names[0]);
    case Kind::SpaceOnlyInVue2:
        return QCoreApplication::translate("VersionDiff", "Vue 2 keeps this white space. In Vue 3 it is gone.");
    default: return QCoreApplication::translate("VersionDiff", "Vue 2 drops this white space, and Vue 3 keeps it.");
    }
}

VersionDiff::VersionDiff(ViewPtr vue2, ViewPtr vue3, const Diagnostics &findings)
    : m_sides{Side{std::move(vue2)}, Side{std::move(vue3)}}
{
    for (Side &side : m_sides) {
        side.levels.resize(side.view->nodeCount());
    }
    Finder(*this).run(findings);
}

QStringList VersionDiff::sentencesOn(const View &view, NodeId node) const
{
    QStringList sentences;
    for (const auto &[marked, index] : sideOf(view).marks) {
        if (marked == node) {
            sentences << m_differences[index].sentence();
        }
    }
    sentences.removeDuplicates();
    return sentences;
}

} // namespace vuescope
