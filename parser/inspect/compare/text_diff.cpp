#include "parser/inspect/compare/text_diff.h"

#include <QHash>
#include <QList>

namespace vuescope {
namespace {

/// Indentation and a comma at the end change when a neighbour does, which is no change to the line itself.
std::vector<size_t> hashesOf(const QList<QStringView> &lines)
{
    std::vector<size_t> hashes;
    hashes.reserve(static_cast<size_t>(lines.size()));
    for (const QStringView line : lines) {
        hashes.push_back(qHash((line.endsWith(u',') ? line.chopped(1) : line).trimmed()));
    }
    return hashes;
}

} // namespace

std::vector<Change> TextDiff::changes() const
{
    std::vector<Change> result(lines.size());
    std::ranges::transform(lines, result.begin(), &Line::change);
    return result;
}

int TextDiff::positionOf(int positionInAfter) const
{
    const Line &line = *(std::ranges::upper_bound(lines, positionInAfter, {}, &Line::startInAfter) - 1);
    return line.start + positionInAfter - line.startInAfter;
}

int TextDiff::positionInAfter(int position) const
{
    const Line &line = *(std::ranges::upper_bound(lines, position, {}, &Line::start) - 1);
    return line.startInAfter + (line.change == Change::Removed ? 0 : position - line.start);
}

TextDiff diffLines(const QString &before, const QString &after, int context)
{
    const QList<QStringView> oldLines = QStringView(before).split(u'\n');
    const QList<QStringView> newLines = QStringView(after).split(u'\n');
    const std::vector<Pairing> pairings = align(hashesOf(oldLines), hashesOf(newLines));
    const auto differs = [](const Pairing &pairing) {
        return pairing.before == Pairing::absent || pairing.after == Pairing::absent;
    };

    TextDiff diff;
    int inAfter = 0;
    bool skipping = false;
    for (auto pairing = pairings.begin(); pairing != pairings.end(); ++pairing) {
        const Change change = pairing->after == Pairing::absent ? Change::Removed
                              : differs(*pairing)               ? Change::Added
                                                                : Change::Same;
        const QStringView line = change == Change::Removed ? oldLines[static_cast<qsizetype>(pairing->before)]
                                                           : newLines[static_cast<qsizetype>(pairing->after)];
        const bool shown =
            context < 0 || std::any_of(pairing - std::min<ptrdiff_t>(context, pairing - pairings.begin()),
                                       pairing + std::min<ptrdiff_t>(context + 1, pairings.end() - pairing), differs);
        if (shown || !skipping) {
            diff.lines.push_back({change, static_cast<int>(diff.text.size()), inAfter});
            diff.text.append(shown ? line : QStringView(u"⋯")).append(u'\n');
        }
        skipping = !shown;
        inAfter += change == Change::Removed ? 0 : static_cast<int>(line.size()) + 1;
    }
    diff.text.chop(1);
    return diff;
}

} // namespace vuescope
