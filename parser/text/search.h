#pragma once

#include "parser/text/text.h"

#include <simde/x86/sse2.h>

#include <bit>

// Vectorised searches. Qt's find one unit at a time, behind a call; markup needs "the first of these" inline.
namespace vuescope {

/// A vector of each small value. Where GCC sees the value, it builds the vector in three instructions for every search.
struct alignas(simde__m128i) Splats {
    std::array<std::array<uint8_t, 16>, 256> bytes;
    std::array<std::array<char16_t, 8>, 256> units;
};
[[gnu::visibility("hidden")]] extern const Splats splats;

/// Eight UTF-16 units, or the outcome of a test on each.
class Lanes {
public:
    static constexpr ptrdiff_t count = 8;

    explicit Lanes(const char16_t *units) : m_bits(simde_mm_loadu_si128(reinterpret_cast<const simde__m128i *>(units)))
    {
    }

    /// Four units from each place.
    Lanes(const char16_t *low, const char16_t *high)
        : m_bits(simde_mm_set_epi64x(qFromUnaligned<int64_t>(high), qFromUnaligned<int64_t>(low)))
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
    /// With ASCII capitals as small letters. Other units change too, but none becomes a letter.
    Lanes folded() const { return Lanes(simde_mm_or_si128(m_bits, splat(0x20))); }
    Lanes operator|(Lanes other) const { return Lanes(simde_mm_or_si128(m_bits, other.m_bits)); }
    Lanes operator&(Lanes other) const { return Lanes(simde_mm_and_si128(m_bits, other.m_bits)); }
    Lanes operator!() const { return Lanes(simde_mm_cmpeq_epi16(m_bits, simde_mm_setzero_si128())); }
    void store(char16_t *units) const { simde_mm_storeu_si128(reinterpret_cast<simde__m128i *>(units), m_bits); }

    /// Two bits for each lane that passed.
    unsigned mask() const { return static_cast<unsigned>(simde_mm_movemask_epi8(m_bits)); }

private:
    explicit Lanes(simde__m128i bits) : m_bits(bits) {}
    [[gnu::always_inline]] static simde__m128i splat(char16_t unit)
    {
        return __builtin_constant_p(unit) != 0 && unit < splats.units.size()
                   ? simde_mm_load_si128(reinterpret_cast<const simde__m128i *>(&splats.units[unit]))
                   : simde_mm_set1_epi16(static_cast<int16_t>(unit));
    }

    simde__m128i m_bits;
};

/// Sixteen units with the interface of Lanes, each narrowed to a byte. What is beyond Latin-1 becomes 0 or 255.
class NarrowLanes {
public:
    static constexpr ptrdiff_t count = 16;

    explicit NarrowLanes(const char16_t *units)
        : m_bits(simde_mm_packus_epi16(simde_mm_loadu_si128(reinterpret_cast<const simde__m128i *>(units)),
                                       simde_mm_loadu_si128(reinterpret_cast<const simde__m128i *>(units + 8))))
    {
    }

    template <typename... Units> NarrowLanes anyOf(Units... units) const
    {
        return (NarrowLanes(simde_mm_cmpeq_epi8(m_bits, splat(units))) | ...);
    }
    NarrowLanes within(char16_t low, char16_t high) const
    {
        // Moves the range to the lowest signed values, so that one comparison does.
        const simde__m128i moved = simde_mm_add_epi8(m_bits, splat(static_cast<char16_t>(0x80 - low)));
        return NarrowLanes(simde_mm_cmplt_epi8(moved, splat(static_cast<char16_t>(0x81 + high - low))));
    }
    NarrowLanes folded() const { return NarrowLanes(simde_mm_or_si128(m_bits, splat(0x20))); }
    NarrowLanes operator|(NarrowLanes other) const { return NarrowLanes(simde_mm_or_si128(m_bits, other.m_bits)); }
    NarrowLanes operator!() const { return NarrowLanes(simde_mm_cmpeq_epi8(m_bits, simde_mm_setzero_si128())); }

    /// A bit for each lane that passed.
    unsigned mask() const { return static_cast<unsigned>(simde_mm_movemask_epi8(m_bits)); }

private:
    explicit NarrowLanes(simde__m128i bits) : m_bits(bits) {}
    static simde__m128i splat(char16_t unit)
    {
        return simde_mm_load_si128(reinterpret_cast<const simde__m128i *>(&splats.bytes[unit & 0xFFU]));
    }

    simde__m128i m_bits;
};

/// One unit with the interface of Lanes, so that a test is written once and also serves the end of a text.
struct Lane {
    char16_t unit;

    template <typename... Units> bool anyOf(Units... units) const { return ((unit == units) || ...); }
    bool within(char16_t low, char16_t high) const { return unit >= low && unit <= high; }
    Lane folded() const { return {static_cast<char16_t>(unit | 0x20U)}; }
};

template <typename... Outcomes> [[gnu::always_inline]] inline auto either(Outcomes... outcomes)
{
    return (outcomes | ...);
}

/// For Lanes or a Lane.
template <typename Units> [[gnu::always_inline]] inline auto isAsciiNamePart(Units units)
{
    return either(units.folded().within(u'a', u'z'), units.within(u'0', u'9'), units.anyOf(u'_', u'$'));
}

/// The first unit in [from, end) that passes `test`, or `end`.
template <typename Test>
[[gnu::always_inline]] inline const char16_t *findFirst(const char16_t *from, const char16_t *end, Test test)
{
    if (end - from < Lanes::count) {
        if (end - from >= 4) {
            // The halves overlap, so the second starts before the fifth unit.
            const auto lane = std::countr_zero(test(Lanes(from, end - 4)).mask() | 0x10000U) / 2;
            return lane < 4 ? from + lane : end - Lanes::count + lane;
        }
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

/// findFirst for a scanner, whose `end` is far away. `test` must name only ASCII, and not NUL. The first step takes in
/// a whole name or indentation, so the processor need not guess its length.
template <typename Test>
[[gnu::always_inline]] inline const char16_t *findAhead(const char16_t *from, const char16_t *end, Test test)
{
    for (; end - from >= NarrowLanes::count; from += NarrowLanes::count) [[likely]] {
        if (const unsigned mask = test(NarrowLanes(from)).mask()) [[likely]] {
            return from + static_cast<unsigned>(std::countr_zero(mask));
        }
    }
    while (from < end && !test(Lane{*from})) {
        ++from;
    }
    return from;
}

template <typename... Units>
[[gnu::always_inline]] inline const char16_t *findAnyAhead(const char16_t *from, const char16_t *end, Units... units)
{
    return findAhead(from, end, [=](auto lanes) { return lanes.anyOf(units...); });
}

struct Sighting {
    const char16_t *found = nullptr;
    /// Whether a unit on the way passed the second test.
    bool hasPassedOther = false;
};

/// findAhead for longer stretches, which also tells of other units without a branch for them.
template <typename Test, typename OtherTest>
[[gnu::always_inline]] inline Sighting findAheadNoting(const char16_t *from, const char16_t *end, Test test,
                                                       OtherTest other)
{
    unsigned others = 0;
    for (constexpr ptrdiff_t half = NarrowLanes::count; end - from >= 2 * half; from += 2 * half) [[likely]] {
        const NarrowLanes low(from);
        const NarrowLanes high(from + half);
        const unsigned found = test(low).mask() | test(high).mask() << half;
        others |= (other(low).mask() | other(high).mask() << half) & (found - 1) & ~found;
        if (found != 0) [[likely]] {
            return {from + static_cast<unsigned>(std::countr_zero(found)), others != 0};
        }
    }
    for (; from < end && !test(Lane{*from}); ++from) {
        others |= other(Lane{*from}) ? 1U : 0U;
    }
    return {from, others != 0};
}

/// Copies all of `text`, and says whether any unit passes `test`. For short texts, that is less work than to search.
template <typename Test> [[gnu::always_inline]] inline bool copyAndTest(Text text, char16_t *to, Test test)
{
    const size_t size = text.size();
    unsigned passed = 0;
    if (size >= Lanes::count) {
        for (size_t at = 0; at < size; at += Lanes::count) {
            const size_t start = std::min(at, size - Lanes::count);
            const Lanes lanes(text.data() + start);
            lanes.store(to + start);
            passed |= test(lanes).mask();
        }
    } else if (size >= 4) {
        std::memcpy(to, text.data(), sizeof(uint64_t));
        std::memcpy(to + size - 4, endOf(text) - 4, sizeof(uint64_t));
        passed = test(Lanes(text.data(), endOf(text) - 4)).mask();
    } else if (size > 0) {
        for (const size_t at : {size_t{0}, size / 2, size - 1}) {
            passed |= test(Lane{to[at] = text[at]}) ? 1U : 0U;
        }
    }
    return passed != 0;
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
        // A first unit such as `-` may be everywhere, so places are ruled out by the last one too.
        while (text.size() - from >= needle.size() + Lanes::count &&
               (Lanes(&text[from]).anyOf(needle.front()) & Lanes(&text[from + needle.size() - 1]).anyOf(needle.back()))
                       .mask() == 0) {
            from += Lanes::count;
        }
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
        from = findAhead(from, end, [](auto lanes) { return !either(lanes.anyOf(u' '), lanes.within(u'\t', u'\r')); });
        if (from == end || *from <= u'~' || !isSpace(*from)) [[likely]] {
            return from;
        }
    }
}

} // namespace vuescope
