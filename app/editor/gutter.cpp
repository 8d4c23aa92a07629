#include "app/editor/gutter.h"

#include "app/editor/editor.h"
#include "app/editor/folding.h"
#include "app/widgets/colors.h"
#include "app/widgets/icons.h"
#include "app/widgets/prose.h"

#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace vuescope {
namespace {

constexpr int markSize = 12;
constexpr int markColumn = markSize + 4;
constexpr int foldColumn = 12;

void paintFoldArrow(QPainter &painter, QPointF centre, bool isFolded)
{
    const QPolygonF down{{{-3, -1.5}, {0, 1.5}, {3, -1.5}}};
    painter.setPen(QPen(isFolded ? colors().tip : colors().faint, isFolded ? 1.6 : 1));
    painter.drawPolyline(QTransform().rotate(isFolded ? -90 : 0).map(down).translated(centre));
}

std::optional<Editor::VisibleLine> lineAt(const Editor &editor, int y)
{
    for (const Editor::VisibleLine &line : editor.visibleLines()) {
        if (y < line.top + line.height) {
            return line;
        }
    }
    return std::nullopt;
}

bool startsIn(const std::vector<Range> &sorted, Range line)
{
    const auto first = std::ranges::lower_bound(sorted, line.start, {}, &Range::start);
    return first != sorted.end() && first->start < line.end;
}

} // namespace

Gutter::Gutter(Editor &editor) : QWidget(&editor), m_editor(editor)
{
    setObjectName("gutter");
    setAttribute(Qt::WA_OpaquePaintEvent);
}

QSize Gutter::sizeHint() const
{
    return {2 * markColumn + foldColumn +
                m_editor.fontMetrics().horizontalAdvance(QString::number(std::max(10, m_editor.blockCount()))) + 2,
            0};
}

void Gutter::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::AlternateBase));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_editor.font());
    const int rowHeight = m_editor.fontMetrics().height();
    for (const Editor::VisibleLine &line : m_editor.visibleLines()) {
        if (!event->region().intersects(QRect(0, line.top, width(), rowHeight))) {
            continue;
        }
        const QRect mark(2, line.top + (rowHeight - markSize) / 2, markSize, markSize);
        if (startsIn(m_editor.layer(Editor::Layer::Step), line.range)) {
            painter.fillRect(0, line.top, width(), rowHeight, colors().step);
        }
        if (std::ranges::any_of(m_editor.source().breakpoints,
                                [&](const QTextCursor &cursor) { return cursor.block() == line.block; })) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(colors().error);
            painter.drawEllipse(mark.adjusted(1, 1, -1, -1));
        }
        painter.setPen(
            palette().color(line.block == m_editor.textCursor().block() ? QPalette::Text : QPalette::PlaceholderText));
        painter.drawText(0, line.top, width() - foldColumn - markColumn - 2, rowHeight, Qt::AlignRight,
                         QString::number(line.block.blockNumber() + 1));
        if (folding::isFolded(line.block) || folding::mayFold(line.block)) {
            paintFoldArrow(painter, {width() - foldColumn / 2.0 - 1, line.top + rowHeight / 2.0},
                           folding::isFolded(line.block));
        }
        for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Tip, Severity::Migration}) {
            if (startsIn(m_editor.layer(Editor::layerFor(severity)), line.range)) {
                severityIcon(severity).paint(&painter, mark.translated(width() - foldColumn - markColumn, 0));
                break;
            }
        }
    }
}

void Gutter::mousePressEvent(QMouseEvent *event)
{
    if (const auto line = lineAt(m_editor, event->position().toPoint().y());
        line && event->button() == Qt::LeftButton) {
        event->position().x() >= width() - foldColumn - 2 ? m_editor.toggleFold(line->block)
                                                          : m_editor.toggleBreakpoint(line->block);
    }
}

bool Gutter::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto *const help = static_cast<QHelpEvent *>(event);
    const auto line = lineAt(m_editor, help->y());
    QToolTip::showText(help->globalPos(),
                       line && m_editor.explain ? proseToolTip(m_editor.explain(line->range)) : QString(), this);
    return true;
}

} // namespace vuescope
