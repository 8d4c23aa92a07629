#include "app/typing/comments.h"

#include "app/typing/surroundings.h"
#include "parser/source/file_layout.h"

namespace vuescope {
namespace {

struct CommentMarks {
    Text open;
    /// Empty where the line's end closes it.
    Text close;
    /// Comments do not nest, so the marks of one within another are spelt like this.
    Text innerOpen{};
    Text innerClose{};

    bool surround(Text text) const
    {
        const Text inner = text.substr(std::min(open.size(), text.size()));
        return text.starts_with(open) && (close.empty() || (!inner.empty() && inner.contains(close) &&
                                                            inner.find(close) + close.size() == inner.size()));
    }

    /// In no order.
    void respell(Text text, Range range, bool disarms, std::vector<Edit> &edits) const
    {
        const Text within = textIn(text, range);
        for (auto [from, to] : {std::pair(open, innerOpen), std::pair(close, innerClose)}) {
            if (!disarms) {
                std::swap(from, to);
            }
            for (size_t at = close.empty() ? notFound : within.find(from); at != notFound;
                 at = within.find(from, at + from.size())) {
                const Range mark{range.start + static_cast<int>(at), range.start + static_cast<int>(at + from.size())};
                if (std::ranges::none_of(edits, [mark](const Edit &edit) { return edit.range.overlaps(mark); })) {
                    edits.push_back({mark, toQString(to)});
                }
            }
        }
    }

    void add(Range range, std::vector<Edit> &edits) const
    {
        edits.push_back({{range.start, range.start}, toQString(open) + u' '});
        if (!close.empty()) {
            edits.push_back({{range.end, range.end}, u' ' + toQString(close)});
        }
    }

    void remove(Text text, Range range, std::vector<Edit> &edits) const
    {
        Range inner{range.start + lengthOf(open), range.end - lengthOf(close)};
        inner.start += textIn(text, inner).starts_with(u' ') ? 1 : 0;
        inner.end -= !close.empty() && textIn(text, inner).ends_with(u' ') ? 1 : 0;
        edits.push_back({{range.start, inner.start}, {}});
        respell(text, inner, false, edits);
        if (!close.empty()) {
            edits.push_back({{inner.end, range.end}, {}});
        }
    }
};

CommentMarks marksFor(Surroundings::Place place)
{
    switch (place) {
    case Surroundings::Place::Script: return {u"//", {}};
    case Surroundings::Place::Pug: return {u"//-", {}};
    case Surroundings::Place::Style:
    case Surroundings::Place::Expression: return {u"/*", u"*/", u"/\\*", u"*\\/"};
    default: return {u"<!--", u"-->", u"<!~~", u"~~>"};
    }
}

/// Without their white space, and without the blank ones.
std::vector<Range> linesOf(const QString &file, Range selection)
{
    const Text text = viewOf(file);
    std::vector<Range> lines;
    auto at = static_cast<size_t>(lineStartAt(file, selection.start));
    do {
        const size_t end = std::min(text.find_first_of(u"\r\n", at), text.size());
        if (const Text line = trimmed(text.substr(at, end - at)); !line.empty()) {
            const auto start = static_cast<int>(line.data() - text.data());
            lines.push_back({start, start + lengthOf(line)});
        }
        at = end + 1;
    } while (std::cmp_less(at, selection.end));
    return lines;
}

/// HTML has no comment within a tag, so one that the lines cut is taken whole, and with it its element.
Range withWholeTags(Text text, Range range)
{
    for (MarkupScanner scanner(text); const std::optional<MarkupPiece> piece = scanner.next();) {
        if (piece->isFinished && piece->sort <= MarkupPiece::Sort::Comment && piece->range.overlaps(range) &&
            !range.covers(piece->range)) {
            const int end = endTagFor(text, piece->range.start).value_or(*piece).range.end;
            range = {std::min(range.start, piece->range.start), std::max(range.end, end)};
        }
    }
    return range;
}

} // namespace

std::vector<Edit> toggleComment(const QString &file, FileKind kind, Range selection)
{
    const Text text = viewOf(file);
    std::vector<Range> lines = linesOf(file, selection);
    if (lines.empty()) {
        lines.push_back({selection.start, selection.start});
    }
    // One unit into the line, the end tag of a script is no script any more.
    const bool endsBlock = kind <= FileKind::Page && textIn(text, lines.front()).starts_with(u"</s");
    const CommentMarks marks =
        marksFor(endsBlock ? Surroundings::Place::Content : Surroundings(text, lines.front().start, kind).place);
    Range whole{lines.front().start, lines.back().end};
    whole = marks.open == u"<!--" ? withWholeTags(text, whole) : whole;
    std::vector<Edit> edits;
    if (std::ranges::all_of(lines, [&](Range line) { return marks.surround(textIn(text, line)); })) {
        std::ranges::for_each(lines, [&](Range line) { marks.remove(text, line, edits); });
    } else if (marks.close.empty()) {
        const auto depthOf = [&file](Range line) { return static_cast<int>(indentationAt(file, line.start).size()); };
        const int depth = depthOf(std::ranges::min(lines, {}, depthOf));
        std::ranges::for_each(lines,
                              [&](Range line) { marks.add({line.start - depthOf(line) + depth, line.end}, edits); });
    } else if (marks.surround(textIn(text, whole))) {
        marks.remove(text, whole, edits);
    } else {
        marks.add(whole, edits);
        marks.respell(text, whole, true, edits);
    }
    std::ranges::stable_sort(edits, {}, &Edit::range);
    return edits;
}

} // namespace vuescope
