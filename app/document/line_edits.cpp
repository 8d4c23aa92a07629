#include "app/document/line_edits.h"

#include "parser/inspect/compare/alignment.h"

#include <QHash>

#include <ranges>

namespace vuescope {
namespace {

/// Each with its line feed.
std::vector<QStringView> wholeLinesOf(QStringView text)
{
    std::vector<QStringView> lines;
    while (!text.isEmpty()) {
        const qsizetype feed = text.indexOf(u'\n');
        text = text.sliced(lines.emplace_back(feed < 0 ? text : text.first(feed + 1)).size());
    }
    return lines;
}

} // namespace

std::vector<Edit> lineEditsBetween(const QString &before, const QString &after)
{
    const std::vector<QStringView> oldLines = wholeLinesOf(before);
    const std::vector<QStringView> newLines = wholeLinesOf(after);
    const auto hashes = [](const std::vector<QStringView> &lines) {
        return lines | std::views::transform([](QStringView line) { return qHash(line); }) |
               std::ranges::to<std::vector>();
    };
    std::vector<Edit> edits;
    int position = 0;
    for (const auto [oldIndex, newIndex] : align(hashes(oldLines), hashes(newLines))) {
        const QStringView old = oldIndex != Pairing::absent ? oldLines[oldIndex] : QStringView();
        const QStringView fresh = newIndex != Pairing::absent ? newLines[newIndex] : QStringView();
        const int start = std::exchange(position, position + static_cast<int>(old.size()));
        if (old != fresh) {
            Edit &edit = !edits.empty() && edits.back().range.end == start ? edits.back()
                                                                           : edits.emplace_back(Range{start, start});
            edit.range.end = position;
            edit.text += fresh;
        }
    }
    return edits;
}

} // namespace vuescope
