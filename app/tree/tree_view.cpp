#include "app/tree/tree_view.h"

#include "app/tree/row_delegate.h"
#include "app/widgets/parts.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace vuescope {
namespace {

/// The tree of a template up to this length starts expanded. Its number of nodes would change with a half-typed tag.
constexpr size_t longestToExpand = 30'000;
/// The most rows that one update expands on its own account.
constexpr int expansionBudget = 3000;

} // namespace

TreeView::TreeView(Inspection &inspection)
    : m_inspection(inspection), m_model(new TreeModel(this)), m_memory(&m_memories[nullptr])
{
    setObjectName("tree");
    setAccessibleName(tr("Syntax tree"));
    QTreeView::setModel(m_model);
    setItemDelegate(new RowDelegate(*m_model, inspection, this));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    setIndentation(14);
    setFrameShape(NoFrame);
    setMouseTracking(true);

    connect(&inspection, &Inspection::documentChanged, this, &TreeView::followDocument);
    connect(&inspection, &Inspection::analysisChanged, this, &TreeView::showAnalysis);
    connect(&inspection, &Inspection::diagnosticsChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&inspection, &Inspection::selectionChanged, this, &TreeView::showSelection);
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex &index) {
        remember(index, true);
        if (!m_following) {
            openSyntaxBelow(index);
        }
    });
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex &index) { remember(index, false); });
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex &index) { currentChanged(index, index); });
    connect(this, &QTreeView::activated, this, [this](const QModelIndex &index) {
        if (const std::optional<Range> range = rangeOf(index)) {
            m_inspection.reveal(*range);
        }
    });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this,
            [this](int value) { m_memory->scroll = m_following ? m_memory->scroll : value; });
    followDocument();
}

void TreeView::followDocument()
{
    Document *const document = m_inspection.document();
    const auto [entry, isNew] = m_memories.try_emplace(document);
    m_memory = &entry->second;
    if (!isNew) {
        return;
    }
    connect(document, &QObject::destroyed, this, [this, document] { m_memories.erase(document); });
    connect(&document->buffer(), &TextBuffer::changed, this, [memory = m_memory](const TextChange &change) {
        std::map<int, bool> moved;
        for (const auto &[position, expanded] : memory->expanded) {
            moved.insert_or_assign(moved.end(), change.moved(position), expanded);
        }
        memory->expanded = std::move(moved);
    });
}

std::optional<Range> TreeView::rangeOf(const QModelIndex &index) const
{
    if (!index.isValid() || m_model->rowAt(index).change == Change::Removed) {
        return std::nullopt;
    }
    return m_model->rows().view()->source.toFile(m_model->rows().shapeOf(m_model->rowAt(index)).span);
}

/// Vue 3's root, and what its transforms put around an element. These start where their first child does.
bool TreeView::isWrapper(const QModelIndex &index) const
{
    const NodeShape shape = m_model->rows().shapeOf(m_model->rowAt(index));
    return shape.isElement() && shape.name.empty();
}

void TreeView::remember(const QModelIndex &index, bool expanded)
{
    // Rows of code share their positions, so they stay as they are only for as long as the model keeps them.
    const bool isTheUsers = !m_following && !m_model->rows().isFiltered() &&
                            !m_model->rows().isCode(m_model->rowAt(index)) && !isWrapper(index);
    if (const std::optional<Range> range = isTheUsers ? rangeOf(index) : std::nullopt) {
        m_memory->expanded[range->start] = expanded;
    }
}

bool TreeView::shouldExpand(const QModelIndex &index) const
{
    const TreeRows &rows = m_model->rows();
    const DiffEntry &row = m_model->rowAt(index);
    if (rows.isFiltered() || row.change == Change::Removed) {
        return rows.isFiltered();
    }
    if (rows.isCode(row)) {
        return rows.isSyntax(row) || isExpanded(index);
    }
    if (isWrapper(index)) {
        return m_memory->usual.value_or(true);
    }
    if (const auto known = m_memory->expanded.find(rangeOf(index).value_or(Range()).start);
        known != m_memory->expanded.end()) {
        return known->second;
    }
    if (rows.holdsOnlyCode(row)) {
        return m_openedByCaret.contains(index);
    }
    return m_memory->usual.value_or(!index.parent().isValid() || row.differsWithin ||
                                    rows.view()->source.text().size() <= longestToExpand);
}

void TreeView::restoreExpansion(const QModelIndex &index, int &budget)
{
    if (!m_model->hasChildren(index)) {
        return;
    }
    const bool expand = budget > 0 && shouldExpand(index);
    setExpanded(index, expand);
    const int count = expand ? m_model->rowCount(index) : 0;
    budget -= m_memory->usual == true ? 0 : count;
    for (int row = 0; row < count; ++row) {
        restoreExpansion(m_model->index(row, 0, index), budget);
    }
}

/// An expression opens as a whole.
void TreeView::openSyntaxBelow(const QModelIndex &index)
{
    const QScopedValueRollback following(m_following, true);
    int budget = expansionBudget;
    for (int row = 0;
         row < m_model->rowCount(index) && m_model->rows().isSyntax(m_model->rowAt(m_model->index(row, 0, index)));
         ++row) {
        scheduleDelayedItemsLayout();
        restoreExpansion(m_model->index(row, 0, index), budget);
    }
}

void TreeView::restoreAllExpansion()
{
    const QScopedValueRollback following(m_following, true);
    // While a layout is pending, expanding a row only takes a note.
    scheduleDelayedItemsLayout();
    int budget = expansionBudget;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        restoreExpansion(m_model->index(row, 0), budget);
    }
}

void TreeView::showEvent(QShowEvent *event)
{
    QTreeView::showEvent(event);
    if (m_outdated) {
        showAnalysis();
        selectRow(Selection::Cause::Caret);
    }
}

void TreeView::showAnalysis()
{
    m_outdated = !isVisible();
    if (m_outdated) {
        return;
    }
    const QScopedValueRollback following(m_following, true);
    const bool wasNarrowed = m_model->rows().isFiltered() || m_model->rows().diff() != nullptr;
    // Qt would otherwise move the current row, and lay the view out, for each row that is removed.
    selectionModel()->clear();
    const QModelIndexList inserted =
        m_model->setRows(std::make_unique<TreeRows>(m_inspection.shown(), m_inspection.versionDiff()));
    if (wasNarrowed || m_model->rows().isFiltered() || m_model->rows().diff() != nullptr) {
        restoreAllExpansion();
    } else if (!inserted.isEmpty()) {
        scheduleDelayedItemsLayout();
        int budget = expansionBudget;
        for (const QModelIndex &index : inserted) {
            // A row that has just got its first children has never been expanded.
            if (const QModelIndex parent = index.parent();
                index.row() == 0 && parent.isValid() && shouldExpand(parent)) {
                expand(parent);
            }
            restoreExpansion(index, budget);
        }
    }
    executeDelayedItemsLayout();
    viewport()->update();
    Q_EMIT rowsReplaced();
}

void TreeView::closeCodeLeftBehind(const QModelIndex &current)
{
    const QScopedValueRollback following(m_following, true);
    QModelIndexList above;
    for (QModelIndex index = current.parent(); index.isValid(); index = index.parent()) {
        above << index;
    }
    m_openedByCaret.removeIf([&](const QPersistentModelIndex &opened) {
        const bool isLeft = !above.contains(opened);
        if (isLeft && opened.isValid() && m_model->rows().holdsOnlyCode(m_model->rowAt(opened))) {
            scheduleDelayedItemsLayout();
            collapse(opened);
        }
        return isLeft;
    });
}

/// Returns the row to make current: after an edit nothing opens, so that is the innermost one in sight.
QModelIndex TreeView::openWayTo(QModelIndex index, Selection::Cause cause)
{
    for (QModelIndex above = index.parent(); above.isValid(); above = above.parent()) {
        if (isExpanded(above)) {
            continue;
        }
        if (cause == Selection::Cause::Edit) {
            index = above;
            continue;
        }
        const bool isCode = m_model->rows().holdsOnlyCode(m_model->rowAt(above));
        const QScopedValueRollback following(m_following, isCode || cause == Selection::Cause::Step);
        scheduleDelayedItemsLayout();
        expand(above);
        if (isCode && !m_model->rows().isSyntax(m_model->rowAt(above))) {
            m_openedByCaret << above;
            openSyntaxBelow(above);
        }
    }
    return index;
}

void TreeView::showSelection()
{
    if (!m_outdated) {
        selectRow(m_inspection.selection().cause);
        // The vnodes of one node light up together.
        if (m_inspection.view() != nullptr && m_inspection.view()->root() != NodeId::None &&
            m_inspection.view()->shapeOf(m_inspection.view()->root()).isRendered) {
            viewport()->update();
        }
    }
}

void TreeView::selectRow(Selection::Cause cause)
{
    const QModelIndex selected = m_model->indexOf(m_inspection.selection());
    const bool quietly = cause == Selection::Cause::Edit;
    if (cause == Selection::Cause::Pane) {
        // Rows must not move under the pointer.
        m_openedByCaret.clear();
    } else if (!quietly) {
        closeCodeLeftBehind(selected);
    }
    const QModelIndex index = openWayTo(selected, cause);
    {
        const QScopedValueRollback following(m_following, true);
        setAutoScroll(false);
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
        setAutoScroll(true);
    }
    if (!quietly && index.isValid()) {
        scrollTo(index);
        m_memory->scroll = verticalScrollBar()->value();
    }
}

void TreeView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (!m_following && !m_outdated && rangeOf(current)) {
        m_inspection.select(m_model->rowAt(current).child.node);
    }
}

void TreeView::expandEverything()
{
    *m_memory = {true, {}, m_memory->scroll};
    restoreAllExpansion();
}

void TreeView::collapseEverything()
{
    *m_memory = {false, {}, 0};
    const QScopedValueRollback following(m_following, true);
    collapseAll();
}

void TreeView::collapseAllButSelection()
{
    collapseEverything();
    if (!m_outdated) {
        scrollTo(m_model->indexOf(m_inspection.selection()));
    }
}

void TreeView::updateGeometries()
{
    const QScopedValueRollback following(m_following, true);
    QTreeView::updateGeometries();
    verticalScrollBar()->setValue(m_memory->scroll);
}

/// A row's one fill is the delegate's.
void TreeView::drawBranches(QPainter *painter, const QRect &rect, const QModelIndex &index) const
{
    painter->fillRect(rect, palette().color(QPalette::Base));
    QTreeView::drawBranches(painter, rect, index);
}

void TreeView::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (m_model->rowCount() == 0) {
        const bool searching = m_model->rows().isFiltered() && m_model->rows().view()->root() != NodeId::None;
        paintEmptyState(*this, searching ? tr("No node in the tree matches.") : m_inspection.emptyReason());
    }
}

bool TreeView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::MouseMove) {
        m_inspection.hover(rangeOf(indexAt(static_cast<QMouseEvent *>(event)->position().toPoint())));
    } else if (event->type() == QEvent::Leave) {
        m_inspection.hover(std::nullopt);
    }
    return QTreeView::viewportEvent(event);
}

} // namespace vuescope
