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

/// A group's internal id is 0, and a row's is that of its group's position plus one.
class GroupTree::Model : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    int iconColumn = 0;

    void replace(std::vector<RowGroup> groups)
    {
        beginResetModel();
        m_groups = std::move(groups);
        endResetModel();
    }

    const RowGroup &groupOf(const QModelIndex &index) const
    {
        return m_groups[static_cast<size_t>(index.internalId() == 0 ? index.row() : parent(index).row())];
    }
    const PlaceRow *rowAt(const QModelIndex &index) const
    {
        return index.internalId() == 0 ? nullptr : &groupOf(index).rows[static_cast<size_t>(index.row())];
    }

    QModelIndex index(int row, int column, const QModelIndex &parent) const override
    {
        return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                             : QModelIndex();
    }
    QModelIndex parent(const QModelIndex &child) const override
    {
        return child.internalId() == 0 ? QModelIndex()
                                       : createIndex(static_cast<int>(child.internalId()) - 1, 0, quintptr{0});
    }
    int rowCount(const QModelIndex &parent) const override
    {
        return static_cast<int>(!parent.isValid()                                  ? m_groups.size()
                                : parent.internalId() == 0 && parent.column() == 0 ? groupOf(parent).rows.size()
                                                                                   : 0);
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
    std::vector<RowGroup> m_groups;
};

GroupTree::GroupTree(const char *name, const QString &accessibleName, int detailCharacters) : m_model(new Model(this))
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
    setColumnWidth(1, detailCharacters * fontMetrics().horizontalAdvance(u'0'));

    setEditHandler(this, EditCommand::Copy, [this] {
        if (currentIndex().isValid()) {
            QApplication::clipboard()->setText(currentIndex().siblingAtColumn(0).data().toString());
        }
    });
    const auto remember = [this](const QModelIndex &group) {
        if (!m_replacing) {
            m_expandedByUser[m_model->groupOf(group).title] = isExpanded(group);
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
    const QString currentGroup = currentIndex().isValid() ? m_model->groupOf(currentIndex()).title : QString();
    const int currentRow = currentIndex().parent().isValid() ? currentIndex().row() : -1;
    m_model->replace(std::move(groups));
    QModelIndex current;
    for (int row = 0; row < m_model->rowCount({}); ++row) {
        const QModelIndex group = m_model->index(row, 0, {});
        const QString &title = m_model->groupOf(group).title;
        if (m_expandedByUser.value(title, expanded)) {
            expand(group);
        }
        if (title == currentGroup) {
            current = m_model->hasIndex(currentRow, 0, group) ? m_model->index(currentRow, 0, group) : group;
        }
    }
    executeDelayedItemsLayout();
    setCurrentIndex(current);
    verticalScrollBar()->setValue(scroll);
}

void GroupTree::putIconsBesideDetails() { m_model->iconColumn = 1; }

void GroupTree::showFile(const QString &path)
{
    for (int number = 0; number < m_model->rowCount({}); ++number) {
        const QModelIndex group = m_model->index(number, 0, {});
        const std::vector<PlaceRow> &rows = m_model->groupOf(group).rows;
        if (const auto row = std::ranges::find(rows, path, &PlaceRow::path); row != rows.end()) {
            setCurrentIndex(m_model->index(static_cast<int>(row - rows.begin()), 0, group));
            return;
        }
    }
}

void GroupTree::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void GroupTree::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (m_model->rowCount({}) == 0) {
        paintEmptyState(*this, m_emptyText);
    }
}

} // namespace vuescope
