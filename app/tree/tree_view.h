#pragma once

#include "app/inspection/inspection.h"
#include "app/tree/tree_model.h"

#include <QTreeView>

#include <map>

namespace vuescope {

/// The tree's rows, in step with the inspection.
///
/// A half-typed tag or quote can make whole subtrees vanish for a few keys. What the user expanded is therefore
/// remembered by position in the text, and the scroll position is kept even while it is out of range.
class TreeView : public QTreeView {
    Q_OBJECT

public:
    explicit TreeView(Inspection &inspection);

    const TreeModel &treeModel() const { return *m_model; }
    void expandEverything();
    void collapseEverything();
    void collapseAllButSelection();

Q_SIGNALS:
    void rowsReplaced();

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void showEvent(QShowEvent *event) override;
    void drawBranches(QPainter *painter, const QRect &rect, const QModelIndex &index) const override;
    void paintEvent(QPaintEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void updateGeometries() override;

private:
    /// What the user did to one document's rows.
    struct Memory {
        /// For all rows not listed. Empty: expanded while the tree is small.
        std::optional<bool> usual;
        /// By the file position of the node.
        std::map<int, bool> expanded;
        int scroll = 0;
    };

    void followDocument();
    void showAnalysis();
    void showSelection();
    void selectRow(Selection::Cause cause);
    bool isWrapper(const QModelIndex &index) const;
    QModelIndex openWayTo(QModelIndex index, Selection::Cause cause);
    void closeCodeLeftBehind(const QModelIndex &current);
    void openSyntaxBelow(const QModelIndex &index);
    void remember(const QModelIndex &index, bool expanded);
    bool shouldExpand(const QModelIndex &index) const;
    void restoreExpansion(const QModelIndex &index, int &budget);
    void restoreAllExpansion();
    std::optional<Range> rangeOf(const QModelIndex &index) const;

    Inspection &m_inspection;
    TreeModel *m_model;
    std::map<const Document *, Memory> m_memories;
    Memory *m_memory;
    /// The expressions that opened only because the caret went into them.
    QList<QPersistentModelIndex> m_openedByCaret;
    /// While true, changes to the view come from the inspection and are not the user's.
    bool m_following = false;
    /// An analysis came while the view was closed.
    bool m_outdated = true;
};

} // namespace vuescope
