#include "app/widgets/code_view.h"

#include "app/widgets/colors.h"
#include "app/widgets/edit_handlers.h"
#include "app/widgets/parts.h"
#include "app/widgets/prose.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace vuescope {

CodeView::CodeView(const char *name, const QString &accessibleName)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setFrameShape(NoFrame);
    setFont(codeFont());
    setMouseTracking(true);

    viewport()->setCursor(Qt::IBeamCursor);
    setEditHandler(this, EditCommand::Copy, [this] { copy(); });
    setEditHandler(this, EditCommand::SelectAll, [this] { selectAll(); });
}

int CodeView::leftMargin() const { return m_changes.empty() ? 6 : 6 + 2 * fontMetrics().horizontalAdvance(u'+'); }

int CodeView::fittingColumns() const
{
    // The scroll bar's room is kept free, so that its coming does not wrap the code anew.
    const int room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width();
    return std::max(20, static_cast<int>((room - leftMargin()) / QFontMetricsF(font()).horizontalAdvance(u'0')) - 1);
}

void CodeView::display(WrappedCode code)
{
    m_code = std::move(code);
    verticalScrollBar()->setRange(0, std::max(0, m_code.rowCount() - visibleRows()));
    viewport()->update();
}

void CodeView::setText(const QString &text, std::vector<Change> changes)
{
    // The changes take a margin, which the wrapping must know of.
    m_changes = std::move(changes);
    replaceWith({text, fittingColumns()});
}

void CodeView::setCode(WrappedCode code)
{
    m_changes.clear();
    replaceWith(code.columns() == fittingColumns() ? std::move(code) : WrappedCode(code.text(), fittingColumns()));
}

void CodeView::replaceWith(WrappedCode code)
{
    m_marks.clear();
    m_found.clear();
    m_anchor = m_caret = std::min(m_caret, static_cast<int>(code.text().size()));
    display(std::move(code));
    Q_EMIT textReplaced();
}

void CodeView::select(Range range)
{
    scrollTo(range.start);
    m_anchor = range.start;
    moveCaret(range.end, true);
}

void CodeView::markFound(const std::vector<Range> &ranges)
{
    m_found = ranges;
    viewport()->update();
}

void CodeView::copy() const
{
    QApplication::clipboard()->setText(selected().isEmpty() ? text() : toQString(textIn(text(), selected())));
}

void CodeView::selectAll()
{
    m_anchor = 0;
    m_caret = static_cast<int>(text().size());
    viewport()->update();
}

void CodeView::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void CodeView::setMarks(std::vector<CodeRange> marks)
{
    m_marks = std::move(marks);
    viewport()->update();
}

void CodeView::scrollTo(int position)
{
    const int row = m_code.rowAt(position);
    if (const int first = verticalScrollBar()->value(); row < first || row >= first + visibleRows()) {
        verticalScrollBar()->setValue(row - visibleRows() / 4);
    }
}

void CodeView::goToNextChange()
{
    const auto isChanged = [this](int row) {
        return row >= 0 && m_changes[static_cast<size_t>(m_code.row(row).line)] != Change::Same;
    };
    for (int ahead = 1; ahead <= m_code.rowCount() && !m_changes.empty(); ++ahead) {
        if (const int row = (m_code.rowAt(m_caret) + ahead) % m_code.rowCount();
            isChanged(row) && !isChanged(row - 1)) {
            const CodeRange range = m_code.row(row).range;
            scrollTo(range.start);
            moveCaret(range.start + static_cast<int>(skipWhile(textIn(text(), range), 0, isSpace)), false);
            return;
        }
    }
}

void CodeView::layOut(QTextLayout &layout, const WrappedCode::Row &row) const
{
    layout.setFont(font());
    layout.setText(m_code.textOf(row).replace(QChar::LineSeparator, u'↵').replace(u'\t', u' '));
    layout.setCacheEnabled(true);
    layout.beginLayout();
    layout.createLine().setPosition({row.indent * QFontMetricsF(font()).horizontalAdvance(u' '), 0});
    layout.endLayout();
}

QPoint CodeView::pointAt(int position) const
{
    const int index = m_code.rowAt(position);
    QTextLayout layout;
    layOut(layout, m_code.row(index));
    return {leftMargin() + qRound(layout.lineAt(0).cursorToX(position - m_code.row(index).range.start)) + 1,
            (index - verticalScrollBar()->value()) * rowHeight() + rowHeight() / 2};
}

int CodeView::positionAt(QPoint point) const
{
    const int rowsDown = point.y() < 0 ? -1 : point.y() / rowHeight();
    const WrappedCode::Row &row =
        m_code.row(std::clamp(verticalScrollBar()->value() + rowsDown, 0, m_code.rowCount() - 1));
    QTextLayout layout;
    layOut(layout, row);
    return row.range.start + layout.lineAt(0).xToCursor(point.x() - leftMargin(), QTextLine::CursorOnCharacter);
}

void CodeView::paintRow(QPainter &painter, const WrappedCode::Row &row, int top) const
{
    const Change change = m_changes.empty() ? Change::Same : m_changes[static_cast<size_t>(row.line)];
    if (change != Change::Same) {
        painter.fillRect(0, top, width(), rowHeight(), colors().of(change));
    }
    if (change != Change::Same && (row.range.start == 0 || text().at(row.range.start - 1) == u'\n')) {
        painter.drawText(4, top + fontMetrics().ascent(), change == Change::Added ? "+" : "−");
    }
    QTextLayout layout;
    layout.setFormats(m_coloured ? m_code.formatsOf(row) : QList<QTextLayout::FormatRange>());
    layOut(layout, row);
    const auto fill = [&](CodeRange range, const QColor &color) {
        if (range.overlaps(row.range)) {
            const auto x = [&](int position) {
                return layout.lineAt(0).cursorToX(std::clamp(position - row.range.start, 0, row.range.length()));
            };
            painter.fillRect(QRectF(leftMargin() + x(range.start), top, x(range.end) - x(range.start), rowHeight()),
                             color);
        }
    };
    for (const CodeRange mark : m_marks) {
        fill(mark, colors().node);
    }
    for (auto match = std::ranges::upper_bound(m_found, row.range.start, {}, &Range::end);
         match != m_found.end() && match->start < row.range.end; ++match) {
        fill({match->start, match->end}, colors().match);
    }
    fill(selected(), palette().color(QPalette::Highlight));
    layout.draw(&painter, QPoint(leftMargin(), top));
    if (hasFocus() && &m_code.row(m_code.rowAt(m_caret)) == &row) {
        layout.drawCursor(&painter, QPoint(leftMargin(), top), m_caret - row.range.start);
    }
}

void CodeView::paintEvent(QPaintEvent * /*event*/)
{
    if (text().isEmpty()) {
        paintEmptyState(*this, m_emptyText);
        return;
    }
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::Text));
    for (int index = verticalScrollBar()->value(), top = 0; index < m_code.rowCount() && top < viewport()->height();
         ++index, top += rowHeight()) {
        paintRow(painter, m_code.row(index), top);
    }
}

void CodeView::resizeEvent(QResizeEvent * /*event*/)
{
    if (fittingColumns() != m_code.columns()) {
        const int top = m_code.row(verticalScrollBar()->value()).range.start;
        display({text(), fittingColumns()});
        verticalScrollBar()->setValue(m_code.rowAt(top));
    }
    verticalScrollBar()->setPageStep(visibleRows());
    verticalScrollBar()->setRange(0, std::max(0, m_code.rowCount() - visibleRows()));
}

void CodeView::changeEvent(QEvent *event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        display({text(), fittingColumns()});
    }
}

void CodeView::moveCaret(int position, bool extendsSelection)
{
    m_caret = std::clamp(position, 0, static_cast<int>(text().size()));
    m_anchor = extendsSelection ? m_anchor : m_caret;
    const int row = m_code.rowAt(m_caret);
    verticalScrollBar()->setValue(std::clamp(verticalScrollBar()->value(), row - visibleRows() + 1, row));
    viewport()->update();
    if (!extendsSelection) {
        Q_EMIT caretMoved(m_caret);
    }
}

std::optional<int> CodeView::caretTargetOf(const QKeyEvent &event) const
{
    const CodeRange row = m_code.row(m_code.rowAt(m_caret)).range;
    const auto rowsAway = [&](int rows) {
        const CodeRange target = m_code.row(std::clamp(m_code.rowAt(m_caret) + rows, 0, m_code.rowCount() - 1)).range;
        return target.start + std::min(m_caret - row.start, std::max(0, target.length() - 1));
    };
    const bool control = event.modifiers().testFlag(Qt::ControlModifier);
    switch (event.key()) {
    case Qt::Key_Left: return m_caret - 1;
    case Qt::Key_Right: return m_caret + 1;
    case Qt::Key_Up: return rowsAway(-1);
    case Qt::Key_Down: return rowsAway(1);
    case Qt::Key_PageUp: return rowsAway(-visibleRows());
    case Qt::Key_PageDown: return rowsAway(visibleRows());
    case Qt::Key_Home: return control ? 0 : row.start;
    case Qt::Key_End: return control ? static_cast<int>(text().size()) : row.end;
    default: return std::nullopt;
    }
}

void CodeView::keyPressEvent(QKeyEvent *event)
{
    if (event == QKeySequence::Copy) {
        copy();
    } else if (event == QKeySequence::SelectAll) {
        selectAll();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        Q_EMIT activated(m_caret);
    } else if (const std::optional<int> target = caretTargetOf(*event)) {
        moveCaret(*target, event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        event->ignore();
    }
}

void CodeView::mousePressEvent(QMouseEvent *event)
{
    // The context menu is about the place that was clicked, unless something is selected.
    if (event->button() == Qt::LeftButton || (event->button() == Qt::RightButton && selected().isEmpty())) {
        moveCaret(positionAt(event->position().toPoint()), event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void CodeView::mouseMoveEvent(QMouseEvent *event)
{
    const int position = positionAt(event->position().toPoint());
    if (event->buttons().testFlag(Qt::LeftButton)) {
        moveCaret(position, true);
    } else {
        Q_EMIT hovered(position);
    }
}

void CodeView::mouseDoubleClickEvent(QMouseEvent *event) { Q_EMIT activated(positionAt(event->position().toPoint())); }

bool CodeView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave) {
        Q_EMIT hovered(-1);
    } else if (event->type() == QEvent::ToolTip && m_explain) {
        const auto *const help = static_cast<QHelpEvent *>(event);
        QToolTip::showText(help->globalPos(), proseToolTip(m_explain(m_code.tokenAt(positionAt(help->pos())))), this);
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace vuescope
