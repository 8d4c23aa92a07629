#pragma once

#include "parser/text/text.h"

#include <compare>

namespace vuescope {

/// Half-open UTF-16 positions. `Space` keeps positions in different texts from being mixed up.
template <typename Space> struct Interval {
    int start = 0;
    int end = 0;

    constexpr int length() const { return end - start; }
    constexpr bool isEmpty() const { return end <= start; }
    constexpr bool contains(int position) const { return start <= position && position < end; }
    constexpr bool touches(int position) const { return start <= position && position <= end; }
    constexpr bool covers(Interval other) const { return start <= other.start && other.end <= end; }
    constexpr bool overlaps(Interval other) const { return start < other.end && other.start < end; }
    constexpr auto operator<=>(const Interval &) const = default;
};

/// Positions in the file, not counting a byte order mark.
using Range = Interval<struct FileSpace>;
/// Positions in the text that the compiler reads. Template::toFile turns one into a Range.
using Span = Interval<struct TemplateSpace>;
/// Positions in a generated function.
using CodeRange = Interval<struct CodeSpace>;

/// The stretch of `text` at positions that count from its start.
template <typename Space> Text textIn(Text text, Interval<Space> range)
{
    return text.substr(static_cast<size_t>(range.start), static_cast<size_t>(range.length()));
}

template <typename Space> Text textIn(const QString &text, Interval<Space> range)
{
    return textIn(viewOf(text), range);
}

} // namespace vuescope
