#include "app/tree/tree_model.h"

#include "app/widgets/plain_text.h"
#include "parser/describe/summary.h"
#include "parser/optimize/static_marks.h"

namespace vuescope {

struct TreeModel::Item {
    DiffEntry row;
    /// What `row` belongs to. During an update that is the old rows for some items and the new for others.
    const TreeRows *owner = nullptr;
    Item *parent = nullptr;
    int position = 0;
    bool populated = false;
    std::vector<std::unique_ptr<Item>> children{};

    const DiffEntry *rowOrTop() const { return parent != nullptr ? &row : nullptr; }
    std::unique_ptr<Item> makeChild(const DiffEntry &childRow, size_t at)
    {
        return std::make_unique<Item>(Item{childRow, owner, this, static_cast<int>(at)});
    }
    void populate()
    {
        if (!std::exchange(populated, true)) {
            for (const DiffEntry &childRow : owner->childrenOf(rowOrTop())) {
                children.push_back(makeChild(childRow, children.size()));
            }
        }
    }
};

namespace {

/// The text that a row is summarised from.
Text headOf(const TreeRows &rows, const DiffEntry &row)
{
    const Node &node = *row.entry.node;
    return node.asElement() != nullptr ? rows.analysisOf(row).source.text(node.asElement()->startTag())
                                       : node.asText()->text;
}

/// Whether one row can stand for the other after an edit.
bool isSameKind(const DiffEntry &a, const DiffEntry &b)
{
    return (a.entry.node->asElement() != nullptr) == (b.entry.node->asElement() != nullptr) &&
           (a.change == Change::Removed) == (b.change == Change::Removed);
}

} // namespace

TreeModel::TreeModel(QObject *parent)
    : QAbstractItemModel(parent), m_rows(std::make_unique<TreeRows>(nullptr, nullptr, nullptr)),
      m_top(std::make_unique<Item>(Item{.row = {}, .owner = m_rows.get(), .populated = true}))
{
}

TreeModel::~TreeModel() = default;

QModelIndexList TreeModel::setRows(std::unique_ptr<const TreeRows> rows)
{
    const std::unique_ptr<const TreeRows> previous = std::exchange(m_rows, std::move(rows));
    m_top->owner = m_rows.get();
    updateChildren(*m_top);
    QModelIndexList inserted;
    for (const Item *const item : std::exchange(m_inserted, {})) {
        inserted << indexOf(*item);
    }
    return inserted;
}

void TreeModel::update(Item &item, const DiffEntry &row)
{
    const TreeRows &old = *item.owner;
    const bool looksTheSame = headOf(old, item.row) == headOf(*m_rows, row) &&
                              item.row.entry.node->staticness == row.entry.node->staticness &&
                              item.row.entry.edge == row.entry.edge;
    // A view that has only been told "no children" needs to hear of the first ones as inserted rows.
    if (!item.populated && old.hasChildren(item.row) != m_rows->hasChildren(row)) {
        item.populate();
    }
    item.row = row;
    item.owner = m_rows.get();
    if (!looksTheSame) {
        Q_EMIT dataChanged(indexOf(item), indexOf(item));
    }
    if (item.populated) {
        updateChildren(item);
    }
}

/// An edit touches one stretch of siblings. Those before and after it are untouched, and within it rows are reused
/// from the front while they are of the same kind.
void TreeModel::updateChildren(Item &parent)
{
    const std::vector<DiffEntry> rows = m_rows->childrenOf(parent.rowOrTop());
    std::vector<std::unique_ptr<Item>> &items = parent.children;
    const auto isUntouched = [this](const std::unique_ptr<Item> &item, const DiffEntry &row) {
        return isSameKind(item->row, row) && item->row.entry.node->span.length() == row.entry.node->span.length() &&
               headOf(*item->owner, item->row) == headOf(*m_rows, row);
    };
    const auto head = std::mismatch(items.begin(), items.end(), rows.begin(), rows.end(), isUntouched);
    const auto tail = std::mismatch(items.rbegin(), std::reverse_iterator(head.first), rows.rbegin(),
                                    std::reverse_iterator(head.second), isUntouched);
    const auto [firstGone, firstNew] = std::mismatch(
        head.first, tail.first.base(), head.second, tail.second.base(),
        [](const std::unique_ptr<Item> &item, const DiffEntry &row) { return isSameKind(item->row, row); });
    const auto first = static_cast<size_t>(firstGone - items.begin());
    const std::span<const DiffEntry> added(firstNew, tail.second.base());
    replaceChildren(parent, first, static_cast<size_t>(tail.first.base() - firstGone), added);
    for (size_t i = 0; i < rows.size(); ++i) {
        if (i < first || i >= first + added.size()) {
            update(*items[i], rows[i]);
        }
    }
}

void TreeModel::replaceChildren(Item &parent, size_t first, size_t count, std::span<const DiffEntry> rows)
{
    std::vector<std::unique_ptr<Item>> &items = parent.children;
    const auto at = [&](size_t index) { return items.begin() + static_cast<ptrdiff_t>(index); };
    const auto renumber = [&] {
        for (size_t i = first; i < items.size(); ++i) {
            items[i]->position = static_cast<int>(i);
        }
    };
    if (count > 0) {
        beginRemoveRows(indexOf(parent), static_cast<int>(first), static_cast<int>(first + count) - 1);
        items.erase(at(first), at(first + count));
        renumber();
        endRemoveRows();
    }
    if (!rows.empty()) {
        beginInsertRows(indexOf(parent), static_cast<int>(first), static_cast<int>(first + rows.size()) - 1);
        for (const DiffEntry &row : rows) {
            m_inserted.push_back(items.emplace_back(parent.makeChild(row, 0)).get());
        }
        std::rotate(at(first), at(items.size() - rows.size()), items.end());
        renumber();
        endInsertRows();
    }
}

TreeModel::Item &TreeModel::itemAt(const QModelIndex &index) const
{
    return index.isValid() ? *static_cast<Item *>(index.internalPointer()) : *m_top;
}

QModelIndex TreeModel::indexOf(const Item &item) const
{
    return item.parent != nullptr ? createIndex(item.position, 0, &item) : QModelIndex();
}

const DiffEntry &TreeModel::rowAt(const QModelIndex &index) const { return itemAt(index).row; }

QModelIndex TreeModel::indexOf(const OutlinePath &path) const
{
    Item *item = m_top.get();
    for (const OutlineEntry &entry : path) {
        item->populate();
        const auto next = std::ranges::find_if(item->children, [&](const std::unique_ptr<Item> &child) {
            return child->row.entry.node == entry.node && child->row.change != Change::Removed;
        });
        if (next == item->children.end()) {
            break;
        }
        item = next->get();
    }
    return indexOf(*item);
}

QModelIndex TreeModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column, itemAt(parent).children[static_cast<size_t>(row)].get())
               : QModelIndex();
}

QModelIndex TreeModel::parent(const QModelIndex &child) const
{
    return child.isValid() ? indexOf(*itemAt(child).parent) : QModelIndex();
}

int TreeModel::rowCount(const QModelIndex &parent) const
{
    Item &item = itemAt(parent);
    item.populate();
    return static_cast<int>(item.children.size());
}

bool TreeModel::hasChildren(const QModelIndex &parent) const
{
    const Item &item = itemAt(parent);
    return item.populated ? !item.children.empty() : item.owner->hasChildren(item.row);
}

QString TreeModel::toolTipOf(const Item &item) const
{
    const Node &node = *item.row.entry.node;
    QStringList lines{summarize(node).plainText()};
    if (node.asElement() != nullptr && node.asElement()->staticRoot) {
        lines << tr("Static root: rendered once by a function of its own, and then reused.");
    } else if (node.staticness == Staticness::NotVisited) {
        lines << tr("Not marked: %1.").arg(reasonText(node.staticness));
    } else {
        lines << (node.isStatic() ? tr("Static: %1.") : tr("Not static: %1.")).arg(reasonText(node.staticness));
    }
    if (item.row.change == Change::Changed) {
        lines << item.owner->diff()->changedFields(item.row);
    }
    return plainToolTip(lines.join(u'\n'));
}

QVariant TreeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Item &item = itemAt(index);
    if (role == Qt::DisplayRole) {
        const QString label = item.row.entry.label();
        return (label.isEmpty() ? QString() : label + u' ') + summarize(*item.row.entry.node).plainText();
    }
    return role == Qt::ToolTipRole ? toolTipOf(item) : QVariant();
}

} // namespace vuescope
