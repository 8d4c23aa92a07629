// What the editor draws on its text.
#include "app/editor/editor.h"

#include "app/editor/folding.h"
#include "app/editor/gutter.h"
#include "app/editor/squiggles.h"
#include "app/widgets/colors.h"

#include <QGuiApplication>
#include <QPainter>

namespace vuescope {
namespace {

QTextCharFormat formatOf(Editor::Layer layer)
{
    using enum Editor::Layer;
    QTextCharFormat format;
    switch (layer) {
    case Consumed: format.setBackground(colors().consumed); break;
    case Groups:
        format.setBackground(QGuiApplication::palette().color(QPalette::Base));
        format.setFontUnderline(true);
        break;
    case Remaining: format.setForeground(QGuiApplication::palette().color(QPalette::PlaceholderText)); break;
    case Node: format.setBackground(colors().node); break;
    case Declaration: format.setFontUnderline(true); [[fallthrough]];
    case Uses: format.setBackground(colors().name); break;
    case Hover: format.setBackground(colors().hover); break;
    case Matches:
    case Found: format.setBackground(colors().match); break;
    case Step: format.setBackground(colors().step); break;
    default: break;
    }
    return format;
}

} // namespace

void Editor::setLayer(Layer layer, std::vector<Range> ranges)
{
    std::vector<Range> &current = m_layers[static_cast<size_t>(layer)];
    if (current == ranges) {
        return;
    }
    std::swap(current, ranges);
    if (layer < Layer::Migration) {
        scheduleMarks();
    }
    if (layer >= Layer::Step) {
        repaintLinesOf(onScreen(current));
        repaintLinesOf(onScreen(ranges));
    }
}

void Editor::repaintLinesOf(const std::vector<Range> &ranges)
{
    for (const VisibleLine &line : ranges.empty() ? std::vector<VisibleLine>() : visibleLines()) {
        if (std::ranges::any_of(ranges, [&](Range range) { return range.overlaps(line.range); })) {
            viewport()->update(0, line.top, width(), line.height + 2);
            m_gutter->update(0, line.top, width(), line.height);
        }
    }
}

void Editor::scheduleMarks()
{
    if (!std::exchange(m_marksScheduled, true)) {
        QMetaObject::invokeMethod(this, &Editor::drawMarks, Qt::QueuedConnection);
    }
}

/// One for each run of whole lines, and one for the part in view of each very long line.
std::vector<Range> Editor::stretchesOnScreen() const
{
    constexpr int longestWholeLine = 1000;
    std::vector<Range> stretches;
    for (const VisibleLine &line : visibleLines()) {
        if (line.block.length() > longestWholeLine) {
            const int y = std::max(line.top, 0) + fontMetrics().height() / 2;
            const int lastY = std::min(line.top + line.height, viewport()->height()) - fontMetrics().height() / 2;
            stretches.push_back({std::max(line.range.start, positionAt({0, y}) - 1),
                                 std::min(line.range.end, positionAt({width(), lastY}) + 1)});
        } else if (!stretches.empty() && stretches.back().end == line.range.start) {
            stretches.back().end = line.range.end;
        } else {
            stretches.push_back(line.range);
        }
    }
    return stretches;
}

std::vector<Range> Editor::onScreen(const std::vector<Range> &ranges) const
{
    std::vector<Range> shown;
    for (const Range stretch : ranges.empty() ? std::vector<Range>() : stretchesOnScreen()) {
        for (const Range range : ranges) {
            if (range.overlaps(stretch)) {
                shown.push_back({std::max(range.start, stretch.start), std::min(range.end, stretch.end)});
            }
        }
    }
    return shown;
}

/// Qt keeps a cursor for each mark and moves all of them at each key, so it is given only those on screen.
void Editor::drawMarks()
{
    m_marksScheduled = false;
    QTextEdit::ExtraSelection currentLine{textCursor(), {}};
    currentLine.cursor.clearSelection();
    currentLine.format.setBackground(colors().currentLine);
    currentLine.format.setProperty(QTextFormat::FullWidthSelection, true);
    // Under a step's mark, a second fill would only blur it.
    QList<QTextEdit::ExtraSelection> marks(layer(Layer::Step).empty() ? 1 : 0, currentLine);
    for (const Range run : onScreen(m_source.buffer().shortenedRuns())) {
        marks.append({m_source.buffer().cursorFor(run), formatOf(Layer::Uses)});
    }
    for (size_t index = 0; index < static_cast<size_t>(Layer::Migration); ++index) {
        for (const Range range : onScreen(m_layers[index])) {
            marks.append({m_source.buffer().cursorFor(range), formatOf(static_cast<Layer>(index))});
        }
    }
    setExtraSelections(marks);
}

void Editor::paintEvent(QPaintEvent *event)
{
    QPlainTextEdit::paintEvent(event);
    paintSquiggles(*this);
    paintFoldMarks();
}

void Editor::paintFoldMarks()
{
    for (const VisibleLine &line : visibleLines()) {
        if (folding::isFolded(line.block)) {
            QTextCursor end(line.block);
            end.movePosition(QTextCursor::EndOfBlock);
            const QRect mark = cursorRect(end).adjusted(6, 2, 6 + fontMetrics().horizontalAdvance("000"), -2);
            QPainter painter(viewport());
            painter.fillRect(mark, colors().node);
            painter.setPen(colors().faint);
            painter.drawText(mark, Qt::AlignCenter, "⋯");
        }
    }
}

} // namespace vuescope
