#include "app/editor/squiggles.h"

#include "app/editor/editor.h"
#include "app/widgets/colors.h"

#include <QPainter>

namespace vuescope {
namespace {

void paintWave(QPainter &painter, int left, int right, int baseline)
{
    constexpr int halfPeriod = 3;
    constexpr qreal amplitude = 1.1;
    QPolygonF wave;
    for (int x = left; x < std::max(right, left + 2 * halfPeriod) + halfPeriod; x += halfPeriod) {
        wave << QPointF(x, baseline + (wave.size() % 2 == 0 ? amplitude : -amplitude));
    }
    painter.drawPolyline(wave);
}

void underline(QPainter &painter, const Editor &editor, const Editor::VisibleLine &line, Range range)
{
    TextBuffer &buffer = editor.source().buffer();
    const auto placeOf = [&](int position) { return editor.cursorRect(buffer.cursorFor({position, position})); };
    const int lineEnd = buffer.toFile(line.block.position() + line.block.length() - 1);
    // A range that goes on from the line above starts after the indentation.
    const Text text = textIn(buffer.text(), Range{line.range.start, lineEnd});
    const int start = range.start >= line.range.start
                          ? range.start
                          : line.range.start + static_cast<int>(skipWhile(text, 0, isSpace));
    const int end = std::min(range.end, lineEnd);
    if (start >= end && start != range.start) {
        return;
    }
    // A line that is wrapped has several rows.
    const QRect first = placeOf(start);
    const QRect last = placeOf(end);
    for (int top = first.top(); top <= last.top() + 2; top += std::max(first.height(), 3)) {
        paintWave(painter, top == first.top() ? std::max(first.x(), -2) : 4,
                  top + 2 >= last.top() ? std::min(last.x(), editor.width()) : editor.viewport()->width(),
                  top + editor.fontMetrics().ascent() + 2);
    }
}

} // namespace

void paintSquiggles(Editor &editor)
{
    std::vector<Editor::VisibleLine> lines;
    for (const Severity severity : {Severity::Migration, Severity::Tip, Severity::Warning, Severity::Error}) {
        const std::vector<Range> &ranges = editor.layer(Editor::layerFor(severity));
        if (ranges.empty()) {
            continue;
        }
        lines = lines.empty() ? editor.visibleLines() : lines;
        QPainter painter(editor.viewport());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colors().of(severity), 1));
        for (const Range range : editor.onScreen(ranges)) {
            for (const Editor::VisibleLine &line : lines) {
                if (range.overlaps(line.range)) {
                    underline(painter, editor, line, range);
                }
            }
        }
    }
}

} // namespace vuescope
