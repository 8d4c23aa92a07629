#pragma once

#include "app/tree/tree_rows.h"

#include <QAbstractItemModel>

namespace vuescope {

/// The tree as an item model. It makes items only for the rows that a view has asked about, and moves from one
/// analysis to the next by inserting and removing rows, so that views keep their expansion, selection and scroll.
class TreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit TreeModel(QObject *parent = nullptr);
    Q_DISABLE_COPY_MOVE(TreeModel)
    ~TreeModel() override;

    /// Returns the new rows, without those below them.
    QModelIndexList setRows(std::unique_ptr<const TreeRows> rows);
    const TreeRows &rows() const { return *m_rows; }

    const DiffEntry &rowAt(const QModelIndex &index) const;
    /// The selected row, or the last one on the way to it that is not filtered out.
    QModelIndex indexOf(const Selection &selection) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & /*parent*/ = {}) const override { return 1; }
    bool hasChildren(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    struct Looks;
    struct Item;

    Item &itemAt(const QModelIndex &index) const;
    QModelIndex indexOf(const Item &item) const;
    void update(Item &item, const DiffEntry &row, const Looks &looks);
    void updateChildren(Item &parent);
    void replaceChildren(Item &parent, size_t first, size_t count, std::span<const DiffEntry> rows);
    QString toolTipOf(const Item &item) const;

    std::unique_ptr<const TreeRows> m_rows;
    std::unique_ptr<Item> m_top;
    std::vector<const Item *> m_inserted;
};

} // namespace vuescope
