#pragma once

#include "parser/text/text.h"

#include <simde/x86/sse2.h>

#include <bit>

// Vectorised searches. Qt's find one unit at a time, behind a call; markup needs "the first of these" inline.
namespace vuescope {

/// Eight UTF-16 units, or the outcome of a test on each.
class Lanes {
public:
    static constexpr ptrdiff_t count = 8;

    explicit Lanes(const char16_t *units) : m_bits(simde_mm_loadu_si128(reinterpret_cast<const simde__m128i *>(units)))
    {
    }

    template <typename... Units> Lanes anyOf(Units... units) const
    {
        return (Lanes(simde_mm_cmpeq_epi16(m_bits, splat(units))) | ...);
    }
    Lanes within(char16_t low, char16_t high) const
    {
        const simde__m128i excess =
            simde_mm_subs_epu16(simde_mm_sub_epi16(m_bits, splat(low)), splat(static_cast<char16_t>(high - low)));
        return Lanes(simde_mm_cmpeq_epi16(excess, simde_mm_setzero_si128()));
    }
    Lanes operator|(Lanes other) const { return Lanes(simde_mm_or_si128(m_bits, other.m_bits)); }
    Lanes operator!() const { return Lanes(simde_mm_cmpeq_epi16(m_bits, simde_mm_setzero_si128())); }
    /// Two bits for each lane that passed.
    unsigned mask() const { return static_cast<unsigned>(simde_mm_movemask_epi8(m_bits)); }

private:
    explicit Lanes(simde__m128i bits) : m_bits(bits) {}
    static simde__m128i splat(char16_t unit) { return simde_mm_set1_epi16(static_cast<int16_t>(unit)); }

    simde__m128i m_bits;
};

/// One unit with the interface of Lanes, so that a test is written once and also serves the end of a text.
struct Lane {
    char16_t unit;

    template <typename... Units> bool anyOf(Units... units) const { return ((unit == units) || ...); }
    bool within(char16_t low, char16_t high) const { return unit >= low && unit <= high; }
};

template <typename... Outcomes> [[gnu::always_inline]] inline auto either(Outcomes... outcomes)
{
    return (outcomes | ...);
}

/// The first unit in [from, end) that passes `test`, or `end`.
template <typename Test>
[[gnu::always_inline]] inline const char16_t *findFirst(const char16_t *from, const char16_t *end, Test test)
{
    if (end - from < Lanes::count) {
        while (from < end && !test(Lane{*from})) {
            ++from;
        }
        return from;
    }
    // The last load overlaps units that have failed already.
    for (const char16_t *const last = end - Lanes::count;; from = std::min(from + Lanes::count, last)) {
        if (const unsigned mask = test(Lanes(from)).mask()) {
            return from + static_cast<unsigned>(std::countr_zero(mask)) / 2;
        }
        if (from == last) {
            return end;
        }
    }
}

template <typename... Units>
[[gnu::always_inline]] inline const char16_t *findAny(const char16_t *from, const char16_t *end, Units... units)
{
    return findFirst(from, end, [=](auto lanes) { return lanes.anyOf(units...); });
}

template <typename... Units> inline bool containsAny(Text text, Units... units)
{
    return findAny(text.data(), endOf(text), units...) != endOf(text);
}

/// The index of the first `needle`, which is short and not empty, from `from` on.
inline size_t findText(Text text, Text needle, size_t from = 0)
{
    for (; from < text.size(); ++from) {
        from = static_cast<size_t>(findAny(text.data() + from, endOf(text), needle.front()) - text.data());
        if (text.substr(from).starts_with(needle)) {
            return from;
        }
    }
    return notFound;
}

/// The first unit that is not JavaScript white space, or `end`.
[[gnu::always_inline]] inline const char16_t *skipSpace(const char16_t *from, const char16_t *end)
{
    for (;; ++from) {
        from = findFirst(from, end, [](auto lanes) { return !lanes.anyOf(u' ', u'\n', u'\t'); });
        if (from == end || isVisibleAscii(*from) || !isSpace(*from)) {
            return from;
        }
    }
}

} // namespace vuescope
