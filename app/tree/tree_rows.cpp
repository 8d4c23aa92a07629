#include "app/tree/tree_rows.h"

namespace vuescope {
namespace {

std::vector<DiffEntry> asRows(const std::vector<Child> &children)
{
    std::vector<DiffEntry> rows(children.size());
    std::ranges::transform(children, rows.begin(), [](const Child &child) { return DiffEntry{child}; });
    return rows;
}

} // namespace

TreeRows::TreeRows(const ViewState &state, VersionDiffPtr versions)
    : m_view(state.view()), m_pin(state.pin()), m_expressions(state.expressions()), m_versions(std::move(versions)),
      m_filtered(state.matches() != nullptr && m_view != nullptr)
{
    if (m_view != nullptr && m_pin != nullptr) {
        m_diff.emplace(*m_pin, *m_view);
    }
    if (!m_filtered) {
        return;
    }
    m_visibility.resize(m_view->nodeCount());
    // An element is found as written, and may be shown as the compiler's copies of it, which share its place.
    std::vector<Span> matchedElements;
    for (const NodeId match : *state.matches()) {
        m_visibility[indexOf(match)] = Visibility::Match;
        if (const NodeShape shape = m_view->shapeOf(match); shape.isElement() && !shape.isCopy) {
            matchedElements.push_back(shape.span);
        }
    }
    markVisible(NodeId::None, matchedElements);
}

bool TreeRows::markVisible(NodeId parent, const std::vector<Span> &matchedElements)
{
    bool any = false;
    for (const Child &child : m_view->childrenOf(parent)) {
        Visibility &visibility = m_visibility[indexOf(child.node)];
        const NodeShape shape = m_view->shapeOf(child.node);
        if (shape.isCopy && std::ranges::binary_search(matchedElements, shape.span)) {
            visibility = Visibility::Match;
        }
        if (markVisible(child.node, matchedElements)) {
            visibility = std::max(visibility, Visibility::Ancestor);
        }
        any = any || visibility != Visibility::Hidden;
    }
    return any;
}

TreeRows::Visibility TreeRows::visibilityOf(const DiffEntry &row) const
{
    return row.change == Change::Removed || isCode(row) ? Visibility::Hidden : m_visibility[indexOf(row.child.node)];
}

bool TreeRows::isMatch(const DiffEntry &row) const { return m_filtered && visibilityOf(row) == Visibility::Match; }

VersionDiff::Level TreeRows::versionLevelOf(const DiffEntry &row) const
{
    return m_versions == nullptr || row.change == Change::Removed || isCode(row)
               ? VersionDiff::Level::Same
               : m_versions->levelOf(*m_view, row.child.node);
}

QStringList TreeRows::versionSentencesOn(const DiffEntry &row) const
{
    return versionLevelOf(row) == VersionDiff::Level::Own ? m_versions->sentencesOn(*m_view, row.child.node)
                                                          : QStringList();
}

Text TreeRows::headOf(const DiffEntry &row, const NodeShape &shape) const
{
    return shape.isElement() ? (row.change == Change::Removed ? m_pin : m_view)->source.text(shape.head) : shape.name;
}

std::vector<DiffEntry> TreeRows::templateRowsBelow(const DiffEntry *parent) const
{
    std::vector<DiffEntry> rows =
        m_diff ? m_diff->childrenOf(parent)
               : asRows(m_view->childrenOf(parent != nullptr ? parent->child.node : NodeId::None));
    if (m_filtered) {
        std::erase_if(rows, [this](const DiffEntry &row) { return visibilityOf(row) == Visibility::Hidden; });
    }
    return rows;
}

std::vector<DiffEntry> TreeRows::childrenOf(const DiffEntry *parent) const
{
    if (m_view == nullptr) {
        return {};
    }
    if (parent != nullptr && isCode(*parent)) {
        return asRows(m_expressions->childrenOf(parent->child.node));
    }
    std::vector<DiffEntry> rows = templateRowsBelow(parent);
    if (parent != nullptr && showsCodeBelow(*parent)) {
        const std::vector<DiffEntry> code = asRows(m_expressions->rowsBelow(parent->child.node));
        rows.insert(rows.begin(), code.begin(), code.end());
    }
    return rows;
}

bool TreeRows::holdsOnlyCode(const DiffEntry &row) const
{
    if (isCode(row)) {
        return true;
    }
    return m_filtered || row.differsWithin ? templateRowsBelow(&row).empty() : !m_view->hasChildren(row.child.node);
}

bool TreeRows::hasChildren(const DiffEntry &row) const
{
    if (isCode(row)) {
        return m_expressions->hasChildren(row.child.node);
    }
    return !holdsOnlyCode(row) || (showsCodeBelow(row) && m_view->hasCode(row.child.node));
}

} // namespace vuescope
