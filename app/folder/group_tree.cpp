#include "app/folder/group_tree.h"

#include "app/widgets/colors.h"
#include "app/widgets/edit_handlers.h"
#include "app/widgets/icons.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace vuescope {

/// An index points to the group that holds it.
class GroupTree::Model : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    struct Place {
        const RowGroup *owner;
        int row;
        /// The titles on the way to the group, which tell it from any other.
        QString key;
    };

    int iconColumn = 0;

    void replace(std::vector<RowGroup> groups)
    {
        beginResetModel();
        m_root.groups = std::move(groups);
        m_places.clear();
        notePlaces(m_root, {});
        endResetModel();
    }

    const std::map<const RowGroup *, Place> &places() const { return m_places; }

    /// The group that an index is, or that it is a row of.
    const RowGroup &groupOf(const QModelIndex &index) const
    {
        if (!index.isValid()) {
            return m_root;
        }
        const auto &owner = *static_cast<const RowGroup *>(index.constInternalPointer());
        return index.row() < std::ssize(owner.groups) ? owner.groups[static_cast<size_t>(index.row())] : owner;
    }

    const PlaceRow *rowAt(const QModelIndex &index) const
    {
        const RowGroup &group = groupOf(index);
        return &group == index.constInternalPointer()
                   ? &group.rows[static_cast<size_t>(index.row()) - group.groups.size()]
                   : nullptr;
    }

    QModelIndex indexOf(const RowGroup *group) const
    {
        return group == &m_root ? QModelIndex() : createIndex(m_places.at(group).row, 0, m_places.at(group).owner);
    }

    /// That of the file's first row in the group.
    std::optional<QModelIndex> indexOfFile(const RowGroup &group, const QString &path) const
    {
        const auto row = std::ranges::find(group.rows, path, &PlaceRow::path);
        const auto number = static_cast<int>(std::ssize(group.groups) + (row - group.rows.begin()));
        return row != group.rows.end() && !path.isEmpty() ? std::optional(index(number, 0, indexOf(&group)))
                                                          : std::nullopt;
    }

    QModelIndex index(int row, int column, const QModelIndex &parent) const override
    {
        return hasIndex(row, column, parent) ? createIndex(row, column, &groupOf(parent)) : QModelIndex();
    }

    QModelIndex parent(const QModelIndex &child) const override
    {
        return child.isValid() ? indexOf(static_cast<const RowGroup *>(child.constInternalPointer())) : QModelIndex();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        const RowGroup &group = groupOf(parent);
        return parent.column() > 0 || rowAt(parent) != nullptr
                   ? 0
                   : static_cast<int>(group.groups.size() + group.rows.size());
    }

    int columnCount(const QModelIndex & /*parent*/) const override { return 2; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid()) {
            return {};
        }
        const PlaceRow *const row = rowAt(index);
        const std::optional<Severity> severity = row != nullptr ? row->severity : groupOf(index).severity;
        switch (role) {
        case Qt::DisplayRole:
            if (index.column() == 0) {
                return row != nullptr ? row->text() : groupOf(index).title;
            }
            return row != nullptr ? row->detail : groupOf(index).detail;
        case Qt::ToolTipRole: return plainToolTip(data(index, Qt::DisplayRole).toString());
        case Qt::DecorationRole: return index.column() == iconColumn && severity ? severityIcon(*severity) : QVariant();
        case Qt::ForegroundRole: return index.column() == 1 ? colors().faint : QVariant();
        case Qt::TextAlignmentRole:
            return index.column() == 1 ? QVariant(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
        default: return {};
        }
    }

private:
    void notePlaces(const RowGroup &owner, const QString &key)
    {
        for (int row = 0; const RowGroup &group : owner.groups) {
            notePlaces(group, (m_places[&group] = {&owner, row++, key + u'/' + group.title}).key);
        }
    }

    RowGroup m_root{};
    std::map<const RowGroup *, Place> m_places;
};

GroupTree::GroupTree(const char *name, const QString &accessibleName, int detailCharacters)
    : m_model(new Model(this)), m_detailCharacters(detailCharacters)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    QTreeView::setModel(m_model);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    setIndentation(12);
    setIconSize({14, 14});
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    fitDetails();

    setEditHandler(this, EditCommand::Copy, [this] {
        if (currentIndex().isValid()) {
            QApplication::clipboard()->setText(currentIndex().siblingAtColumn(0).data().toString());
        }
    });
    const auto remember = [this](const QModelIndex &group) {
        if (!m_replacing) {
            m_expandedByUser[m_model->places().at(&m_model->groupOf(group)).key] = isExpanded(group);
        }
    };
    const auto open = [this](const QModelIndex &index) {
        if (const PlaceRow *const row = m_model->rowAt(index)) {
            Q_EMIT opened(QString(row->path), row->place);
        }
    };
    connect(this, &QTreeView::expanded, this, remember);
    connect(this, &QTreeView::collapsed, this, remember);
    connect(this, &QTreeView::clicked, this, open);
    connect(this, &QTreeView::activated, this, open);
}

void GroupTree::setGroups(std::vector<RowGroup> groups, bool expanded)
{
    const QScopedValueRollback replacing(m_replacing, true);
    const int scroll = verticalScrollBar()->value();
    const QString currentGroup =
        currentIndex().isValid() ? m_model->places().at(&m_model->groupOf(currentIndex())).key : QString();
    const PlaceRow *const row = m_model->rowAt(currentIndex());
    const int currentRow = row != nullptr ? currentIndex().row() : -1;
    const QString currentPath = row != nullptr ? row->path : QString();
    const bool isCurrentInView = visualRect(currentIndex()).intersects(viewport()->rect());
    m_model->replace(std::move(groups));
    QModelIndex current;
    for (const auto &[each, place] : m_model->places()) {
        const QModelIndex group = m_model->indexOf(each);
        if (m_expandedByUser.value(place.key, expanded)) {
            expand(group);
        }
        if (place.key == currentGroup) {
            current = m_model->hasIndex(currentRow, 0, group) ? m_model->index(currentRow, 0, group) : group;
            // Rows of other files may have come before it.
            if (const PlaceRow *const now = m_model->rowAt(current); now == nullptr || now->path != currentPath) {
                current = m_model->indexOfFile(*each, currentPath).value_or(current);
            }
        }
    }
    executeDelayedItemsLayout();
    setCurrentIndex(current);
    verticalScrollBar()->setValue(scroll);
    if (isCurrentInView && current.isValid()) {
        scrollTo(current);
    }
}

void GroupTree::putIconsBesideDetails() { m_model->iconColumn = 1; }

bool GroupTree::showFile(const QString &path)
{
    std::optional<QModelIndex> row;
    for (const auto &[group, place] : m_model->places()) {
        row = row ? row : m_model->indexOfFile(*group, path);
    }
    if (row) {
        setCurrentIndex(*row);
        scrollTo(*row);
    }
    return row.has_value();
}

void GroupTree::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void GroupTree::fitDetails() { setColumnWidth(1, m_detailCharacters * fontMetrics().horizontalAdvance(u'0')); }

void GroupTree::changeEvent(QEvent *event)
{
    QTreeView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fitDetails();
    }
}

void GroupTree::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (m_model->rowCount({}) == 0) {
        paintEmptyState(*this, m_emptyText);
    }
}

} // namespace vuescope
