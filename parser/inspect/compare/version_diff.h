#pragma once

#include "parser/view/view.h"

#include <QStringList>

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace vuescope {

/// A place in the file that means one thing to Vue 2 and another to Vue 3.
struct VersionDifference {
    enum class Kind : uint8_t { Finding, Nesting, OnlyInVue2, OnlyInVue3, SpaceOnlyInVue2, SpaceOnlyInVue3 };

    Kind kind = Kind::Finding;
    Range range;
    /// Only for `Finding`.
    std::optional<Diagnostic> finding{};
    /// What it is about. For `Nesting`, then the parent in Vue 2 and the parent in Vue 3.
    QStringList names{};

    bool isAboutSpace() const { return kind >= Kind::SpaceOnlyInVue2; }
    /// In the current language.
    QString sentence() const;
};

/// Compares what the two versions make of one template. Their trees have no fields in common, so nodes are paired by
/// their places in the file.
class VersionDiff {
public:
    enum class Level : uint8_t { Same, Within, Own };

    /// `findings` are the migration findings of `vue2`.
    VersionDiff(ViewPtr vue2, ViewPtr vue3, const Diagnostics &findings);

    /// In the order of the file, with white space after all else.
    const std::vector<VersionDifference> &differences() const { return m_differences; }
    bool compares(const View *view) const { return view == m_sides[0].view.get() || view == m_sides[1].view.get(); }
    /// For a node of either view: whether it differs itself, or something below it does.
    Level levelOf(const View &view, NodeId node) const { return sideOf(view).levels[indexOf(node)]; }
    QStringList sentencesOn(const View &view, NodeId node) const;

private:
    struct Side {
        ViewPtr view;
        /// By node id.
        std::vector<Level> levels{};
        /// Each marked node, with the index of a difference.
        std::vector<std::pair<NodeId, size_t>> marks{};
    };
    class Finder;

    const Side &sideOf(const View &view) const { return m_sides[&view == m_sides[0].view.get() ? 0 : 1]; }

    std::array<Side, 2> m_sides;
    std::vector<VersionDifference> m_differences;
};

using VersionDiffPtr = std::shared_ptr<const VersionDiff>;

} // namespace vuescope
