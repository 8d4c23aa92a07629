#pragma once

#include "app/widgets/findable.h"

#include <QAbstractTableModel>
#include <QTableView>

#include <functional>

namespace vuescope {

/// A flat table whose cells are asked for only when they are shown. It is never reset, so views keep their place.
class RowModel : public QAbstractTableModel {
public:
    using Cell = std::function<QVariant(size_t row, int column, int role)>;

    /// True for a cell whose text and tooltip have code between backticks.
    static constexpr int proseRole = Qt::UserRole;

    RowModel(QStringList headers, Cell cell, QObject *parent);

    /// Calls `replaceRows`, after which `cell` must answer for `count` rows.
    void replace(size_t count, const std::function<void()> &replaceRows);

    /// Columns keep their widths up to the first header that differs. What follows a tab in one is its tooltip.
    void setHeaders(const QStringList &headers);

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_count; }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_headers.size());
    }
    /// A cell's tooltip is plain text, by default the cell's own.
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList m_headers;
    Cell m_cell;
    int m_count = 0;
};

/// A compact list with columns. Its cost does not grow with the number of rows.
class RowTable : public QTableView, public Findable {
    Q_OBJECT

public:
    RowTable(const char *name, const QString &accessibleName, const QStringList &headers, RowModel::Cell cell);

    RowModel &rows() const { return *m_rows; }
    void setEmptyText(const QString &text);
    /// Widths in characters. A column of 0 takes the rest, and one of -1 fits its header.
    void setColumnWidths(std::initializer_list<int> characters);
    /// Makes `row` current, or none for -1, without emitting rowChosen.
    void setCurrentRow(int row);

    // To a find bar, the table is a text with a line for each row.
    QWidget *asWidget() override { return this; }
    QString findableText() const override;
    void watchText(QObject *receiver, const std::function<void()> &changed) override;
    Range selection() const override;
    void select(Range range) override;

Q_SIGNALS:
    /// By a click or an arrow key.
    void rowChosen(size_t row);
    /// By a double click or Enter.
    void rowActivated(size_t row);
    /// -1 when the pointer has left the rows.
    void rowHovered(int row);

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void fitToFont();
    QString textOfRow(int row) const;
    int rowAtPosition(int position) const;

    RowModel *m_rows;
    std::vector<int> m_widths;
    /// Where each row starts in the text that was last searched.
    mutable std::vector<int> m_rowStarts;
    Range m_match;
    QString m_emptyText;
};

} // namespace vuescope
