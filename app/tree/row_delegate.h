#pragma once

#include "app/inspection/inspection.h"
#include "app/tree/tree_model.h"

#include <QStyledItemDelegate>

namespace vuescope {

/// Paints a row like the source that it stands for, followed by its badges and its gravest problem.
class RowDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    RowDelegate(const TreeModel &model, const Inspection &inspection, QObject *parent);

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;

    /// The problem of the row's own text or, for a collapsed row, of anything in it.
    std::optional<Severity> problemOf(const DiffEntry &row, bool expanded) const;

private:
    bool isTwinOfSelection(const DiffEntry &row) const;
    QColor backgroundOf(const DiffEntry &row, bool expanded) const;

    const TreeModel &m_model;
    const Inspection &m_inspection;
};

} // namespace vuescope
