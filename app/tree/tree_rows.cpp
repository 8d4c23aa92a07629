#include "app/tree/tree_rows.h"

namespace vuescope {

TreeRows::TreeRows(AnalysisPtr analysis, const AnalysisPtr &pin, const std::vector<const Node *> *matches)
    : m_analysis(std::move(analysis)), m_filtered(matches != nullptr && m_analysis != nullptr)
{
    if (m_analysis != nullptr && pin != nullptr) {
        m_diff.emplace(pin, m_analysis);
    }
    if (m_filtered) {
        m_visibility.resize(static_cast<size_t>(m_analysis->tree.nodeCount));
        // An input that was split is found as written, and shown as its branches, which share its place.
        std::vector<Span> inputs;
        for (const Node *const match : *matches) {
            m_visibility[static_cast<size_t>(match->id)] = Visibility::Match;
            if (match->asElement() != nullptr && match->asElement()->provenance == Element::Provenance::Written) {
                inputs.push_back(match->span);
            }
        }
        markVisible(nullptr, inputs);
    }
}

bool TreeRows::markVisible(const Node *parent, const std::vector<Span> &matches)
{
    bool any = false;
    for (const OutlineEntry &child : Outline(m_analysis->tree).childrenOf(parent)) {
        Visibility &visibility = m_visibility[static_cast<size_t>(child.node->id)];
        const Element *const element = child.node->asElement();
        if (element != nullptr && element->provenance == Element::Provenance::InputBranch &&
            std::ranges::binary_search(matches, element->span)) {
            visibility = Visibility::Match;
        }
        if (element != nullptr && markVisible(element, matches)) {
            visibility = std::max(visibility, Visibility::Ancestor);
        }
        any = any || visibility != Visibility::Hidden;
    }
    return any;
}

TreeRows::Visibility TreeRows::visibilityOf(const DiffEntry &row) const
{
    return row.change == Change::Removed ? Visibility::Hidden : m_visibility[static_cast<size_t>(row.entry.node->id)];
}

bool TreeRows::isMatch(const DiffEntry &row) const { return m_filtered && visibilityOf(row) == Visibility::Match; }

std::vector<DiffEntry> TreeRows::childrenOf(const DiffEntry *parent) const
{
    std::vector<DiffEntry> rows;
    if (m_diff) {
        rows = m_diff->childrenOf(parent);
    } else if (m_analysis != nullptr) {
        const std::vector<OutlineEntry> entries =
            Outline(m_analysis->tree).childrenOf(parent != nullptr ? parent->entry.node : nullptr);
        rows.reserve(entries.size());
        std::ranges::transform(entries, std::back_inserter(rows),
                               [](const OutlineEntry &entry) { return DiffEntry{entry}; });
    }
    if (m_filtered) {
        std::erase_if(rows, [this](const DiffEntry &row) { return visibilityOf(row) == Visibility::Hidden; });
    }
    return rows;
}

bool TreeRows::hasChildren(const DiffEntry &row) const
{
    if (row.entry.node->asElement() == nullptr) {
        return false;
    }
    return m_filtered || row.differsWithin ? !childrenOf(&row).empty()
                                           : Outline(m_analysis->tree).hasChildren(*row.entry.node);
}

} // namespace vuescope
