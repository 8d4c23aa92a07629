#include "app/widgets/row_table.h"

#include "app/widgets/colors.h"
#include "app/widgets/edit_handlers.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "app/widgets/prose.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace vuescope {

namespace {

/// Draws a cell's icon and text directly. The style's own route costs three times as much, at every key.
class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QVariant background = index.data(Qt::BackgroundRole);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        // Two colours would mix into mud, so a tinted row shows that it is selected by its edges.
        if (background.isValid()) {
            painter->fillRect(option.rect, isSelected ? colors().tip : option.palette.color(QPalette::Base));
            painter->fillRect(option.rect.adjusted(0, 1, 0, -1), option.palette.color(QPalette::Base));
            painter->fillRect(option.rect.adjusted(0, int{isSelected}, 0, -int{isSelected}),
                              background.value<QColor>());
        } else if (isSelected) {
            painter->fillRect(option.rect, option.palette.color(QPalette::Highlight));
        }
        QRect room = option.rect.adjusted(4, 0, -3, 0);
        if (const QVariant icon = index.data(Qt::DecorationRole); icon.isValid()) {
            constexpr int iconSize = 14;
            icon.value<QIcon>().paint(painter, {room.left(), room.center().y() - iconSize / 2 + 1, iconSize, iconSize});
            room.setLeft(room.left() + iconSize + 5);
        }
        const QVariant foreground =
            option.state.testFlag(QStyle::State_Enabled) ? index.data(Qt::ForegroundRole) : QVariant();
        painter->setPen(foreground.isValid() ? foreground.value<QColor>() : option.palette.color(QPalette::Text));
        if (index.data(RowModel::proseRole) == true) {
            drawProse(*painter, room, index.data().toString());
        } else {
            drawElided(*painter, room, index.data().toString(), index.data(Qt::TextAlignmentRole).isValid());
        }
    }
};

} // namespace

RowModel::RowModel(QStringList headers, Cell cell, QObject *parent)
    : QAbstractTableModel(parent), m_headers(std::move(headers)), m_cell(std::move(cell))
{
}

void RowModel::replace(size_t count, const std::function<void()> &replaceRows)
{
    const auto rows = static_cast<int>(count);
    if (rows < m_count) {
        beginRemoveRows({}, rows, m_count - 1);
        m_count = rows;
        endRemoveRows();
    }
    replaceRows();
    if (m_count > 0) {
        Q_EMIT dataChanged(index(0, 0), index(m_count - 1, columnCount() - 1));
    }
    if (rows > m_count) {
        beginInsertRows({}, m_count, rows - 1);
        m_count = rows;
        endInsertRows();
    }
}

void RowModel::setHeaders(const QStringList &headers)
{
    const auto kept = static_cast<int>(std::ranges::mismatch(headers, m_headers).in1 - headers.begin());
    if (kept < m_headers.size()) {
        beginRemoveColumns({}, kept, columnCount() - 1);
        m_headers.resize(kept);
        endRemoveColumns();
    }
    if (kept < headers.size()) {
        beginInsertColumns({}, kept, static_cast<int>(headers.size()) - 1);
        m_headers = headers;
        endInsertColumns();
    }
}

QVariant RowModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const auto row = static_cast<size_t>(index.row());
    QVariant value = m_cell(row, index.column(), role);
    if (role == Qt::ToolTipRole) {
        const QString text = (value.isValid() ? value : m_cell(row, index.column(), Qt::DisplayRole)).toString();
        return m_cell(row, index.column(), proseRole) == true ? proseToolTip(text) : plainToolTip(text);
    }
    return value;
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    return role == Qt::DisplayRole ? m_headers.value(section).section(u'\t', 0, 0)
                                   : m_headers.value(section).section(u'\t', 1);
}

RowTable::RowTable(const char *name, const QString &accessibleName, const QStringList &headers, RowModel::Cell cell)
    : m_rows(new RowModel(headers, std::move(cell), this))
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    QTableView::setModel(m_rows);
    setItemDelegate(new CellDelegate(this));
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setMouseTracking(true);
    setHorizontalScrollMode(ScrollPerPixel);

    setEditHandler(this, EditCommand::Copy, [this] {
        if (currentIndex().isValid()) {
            QApplication::clipboard()->setText(textOfRow(currentIndex().row()));
        }
    });
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setMinimumSectionSize(0);
    fitToFont();
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    // Left to its timer, the layout would come after the paint and cause another.
    connect(m_rows, &RowModel::rowsInserted, this, &RowTable::executeDelayedItemsLayout);
    connect(m_rows, &RowModel::rowsRemoved, this, &RowTable::executeDelayedItemsLayout);
    connect(this, &RowTable::clicked, this,
            [this](const QModelIndex &index) { Q_EMIT rowChosen(static_cast<size_t>(index.row())); });
    connect(this, &RowTable::activated, this,
            [this](const QModelIndex &index) { Q_EMIT rowActivated(static_cast<size_t>(index.row())); });
}

QString RowTable::textOfRow(int row) const
{
    QStringList cells;
    for (int column = 0; column < m_rows->columnCount(); ++column) {
        cells << m_rows->index(row, column).data().toString();
    }
    return cells.join(u'\t');
}

QString RowTable::findableText() const
{
    QString text;
    m_rowStarts.clear();
    for (int row = 0; row < m_rows->rowCount(); ++row) {
        m_rowStarts.push_back(static_cast<int>(text.size()));
        text += textOfRow(row) + u'\n';
    }
    return text;
}

void RowTable::watchText(QObject *receiver, const std::function<void()> &changed)
{
    // Queued, because the model tells of one replacement in several steps.
    connect(m_rows, &RowModel::dataChanged, receiver, changed, Qt::QueuedConnection);
    connect(m_rows, &RowModel::rowsInserted, receiver, changed, Qt::QueuedConnection);
    connect(m_rows, &RowModel::rowsRemoved, receiver, changed, Qt::QueuedConnection);
}

int RowTable::rowAtPosition(int position) const
{
    return static_cast<int>(std::ranges::upper_bound(m_rowStarts, position) - m_rowStarts.begin()) - 1;
}

Range RowTable::selection() const
{
    const auto row = static_cast<size_t>(currentIndex().row());
    if (row >= m_rowStarts.size()) {
        return {};
    }
    return rowAtPosition(m_match.start) == currentIndex().row() ? m_match : Range{m_rowStarts[row], m_rowStarts[row]};
}

void RowTable::select(Range range)
{
    m_match = range;
    if (const int row = rowAtPosition(range.start); row >= 0 && row < m_rows->rowCount()) {
        setCurrentRow(row);
        Q_EMIT rowChosen(static_cast<size_t>(row));
    }
}

void RowTable::setEmptyText(const QString &text)
{
    if (std::exchange(m_emptyText, text) != text) {
        viewport()->update();
    }
}

void RowTable::setColumnWidths(std::initializer_list<int> characters)
{
    m_widths = characters;
    fitToFont();
}

void RowTable::changeEvent(QEvent *event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fitToFont();
    }
}

void RowTable::fitToFont()
{
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    for (int column = 0; const int count : m_widths) {
        if (count == 0) {
            horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
        } else {
            setColumnWidth(column, std::max(horizontalHeader()->sectionSizeHint(column),
                                            count * fontMetrics().horizontalAdvance(u'0')));
        }
        ++column;
    }
}

void RowTable::setCurrentRow(int row)
{
    const QModelIndex index = m_rows->index(row, 0);
    if (index.row() != currentIndex().row() || index.isValid() != selectionModel()->hasSelection()) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
}

void RowTable::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (m_rows->rowCount() == 0) {
        paintEmptyState(*this, m_emptyText);
    }
}

void RowTable::keyPressEvent(QKeyEvent *event)
{
    const int before = currentIndex().row();
    QTableView::keyPressEvent(event);
    if (currentIndex().isValid() && currentIndex().row() != before) {
        Q_EMIT rowChosen(static_cast<size_t>(currentIndex().row()));
    }
}

bool RowTable::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::MouseMove) {
        Q_EMIT rowHovered(indexAt(static_cast<QMouseEvent *>(event)->position().toPoint()).row());
    } else if (event->type() == QEvent::Leave) {
        Q_EMIT rowHovered(-1);
    }
    return QTableView::viewportEvent(event);
}

} // namespace vuescope
