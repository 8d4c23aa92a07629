#include "app/tree/tree_model.h"

#include "app/widgets/plain_text.h"
#include "app/widgets/prose.h"

namespace vuescope {

/// What tells rows apart from one analysis to the next.
struct TreeModel::Looks {
    Looks() = default;
    Looks(const TreeRows &rows, const DiffEntry &row)
        : place(row.child.place), isRemoved(row.change == Change::Removed), isSyntax(rows.isSyntax(row))
    {
        const NodeShape shape = rows.shapeOf(row);
        sort = shape.sort == NodeShape::Sort::Comment ? NodeShape::Sort::Characters : shape.sort;
        head = rows.headOf(row, shape);
        length = shape.span.length();
    }

    /// Whether one row can stand for the other after an edit.
    bool isOfKind(const Looks &other) const
    {
        return sort == other.sort && isRemoved == other.isRemoved && isSyntax == other.isSyntax;
    }
    bool isUntouchedIn(const Looks &other) const
    {
        return isOfKind(other) && length == other.length && isSameWord(head, other.head);
    }

    Text head;
    int length = 0;
    NodeShape::Sort sort = NodeShape::Sort::Element;
    Child::Place place = Child::Place::Content;
    bool isRemoved = false;
    bool isSyntax = false;
};

struct TreeModel::Item {
    DiffEntry row;
    /// What `row` belongs to. During an update that is the old rows for some items and the new for others.
    const TreeRows *owner = nullptr;
    /// Of the row, kept because each edit compares them for every item.
    Looks looks{};
    Item *parent = nullptr;
    int position = 0;
    bool populated = false;
    std::vector<std::unique_ptr<Item>> children{};

    const DiffEntry *rowOrTop() const { return parent != nullptr ? &row : nullptr; }
    std::unique_ptr<Item> makeChild(const DiffEntry &childRow, size_t at)
    {
        return std::make_unique<Item>(Item{childRow, owner, Looks(*owner, childRow), this, static_cast<int>(at)});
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

TreeModel::TreeModel(QObject *parent)
    : QAbstractItemModel(parent), m_rows(std::make_unique<TreeRows>()),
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

void TreeModel::update(Item &item, const DiffEntry &row, const Looks &looks)
{
    const TreeRows &old = *item.owner;
    const bool looksTheSame = isSameWord(item.looks.head, looks.head) && item.looks.place == looks.place;
    // A view that has only been told "no children" needs to hear of the first ones as inserted rows.
    if (!item.populated && old.hasChildren(item.row) != m_rows->hasChildren(row)) {
        item.populate();
    }
    item.row = row;
    item.looks = looks;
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
    std::vector<Looks> looks(rows.size());
    std::ranges::transform(rows, looks.begin(), [this](const DiffEntry &row) { return Looks(*m_rows, row); });
    const auto isUntouched = [](const std::unique_ptr<Item> &item, const Looks &now) {
        return item->looks.isUntouchedIn(now);
    };
    const auto head = std::mismatch(items.begin(), items.end(), looks.begin(), looks.end(), isUntouched);
    const auto tail = std::mismatch(items.rbegin(), std::reverse_iterator(head.first), looks.rbegin(),
                                    std::reverse_iterator(head.second), isUntouched);
    const auto [firstGone, firstNew] =
        std::mismatch(head.first, tail.first.base(), head.second, tail.second.base(),
                      [](const std::unique_ptr<Item> &item, const Looks &now) { return item->looks.isOfKind(now); });
    const auto first = static_cast<size_t>(firstGone - items.begin());
    const std::span<const DiffEntry> added =
        std::span(rows).subspan(first, static_cast<size_t>(tail.second.base() - firstNew));
    replaceChildren(parent, first, static_cast<size_t>(tail.first.base() - firstGone), added);
    for (size_t i = 0; i < rows.size(); ++i) {
        if (i < first || i >= first + added.size()) {
            update(*items[i], rows[i], looks[i]);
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

QModelIndex TreeModel::indexOf(const Selection &selection) const
{
    NodePath path = selection.path;
    path.insert(path.end(), selection.code.begin(), selection.code.end());
    Item *item = m_top.get();
    for (const Child &entry : path) {
        item->populate();
        const auto next = std::ranges::find_if(item->children, [&](const std::unique_ptr<Item> &child) {
            return child->row.child.node == entry.node && child->row.change != Change::Removed;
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
    const Nodes &tree = item.owner->treeOf(item.row);
    QStringList lines{tree.summaryOf(item.row.child.node).plainText(), tree.remarkOn(item.row.child.node)};
    lines.removeAll(QString());
    lines << item.owner->versionSentencesOn(item.row);
    if (item.row.change == Change::Changed) {
        lines << item.owner->diff()->changedFields(item.row);
    }
    // The first line is the user's own text.
    return lines.isEmpty() ? QString() : plainToolTip(lines.front()) + proseToolTip(lines.mid(1).join(u'\n'));
}

QVariant TreeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Item &item = itemAt(index);
    if (role == Qt::DisplayRole) {
        const QString label = item.row.child.label();
        return (label.isEmpty() ? QString() : label + u' ') +
               item.owner->treeOf(item.row).summaryOf(item.row.child.node).plainText();
    }
    if (role == Qt::AccessibleDescriptionRole) {
        QStringList sentences = item.owner->versionSentencesOn(item.row);
        sentences << item.owner->treeOf(item.row).remarkOn(item.row.child.node);
        return sentences.join(u' ').trimmed();
    }
    return role == Qt::ToolTipRole ? toolTipOf(item) : QVariant();
}

} // namespace vuescope
