#pragma once

#include <QString>
#include <QtEndian>

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace vuescope {

/// UTF-16 that lives in the template, in the analysis's arena, or in the program.
using Text = std::u16string_view;
using namespace std::string_view_literals;

inline constexpr size_t notFound = Text::npos;

inline Text viewOf(const QString &string) { return {QStringView(string).utf16(), static_cast<size_t>(string.size())}; }

inline QString toQString(Text text) { return QStringView(text).toString(); }
constexpr int lengthOf(Text text) { return static_cast<int>(text.size()); }
constexpr Text textBetween(const char16_t *from, const char16_t *to) { return {from, static_cast<size_t>(to - from)}; }
constexpr const char16_t *endOf(Text text) { return text.data() + text.size(); }

inline bool isAmong(Text word, std::initializer_list<Text> words) { return std::ranges::contains(words, word); }

/// Whether `piece` is a view into `whole`, as opposed to equal text stored elsewhere.
inline bool isViewInto(Text piece, Text whole)
{
    const std::less_equal<> ordered;
    return ordered(whole.data(), piece.data()) && ordered(endOf(piece), endOf(whole));
}

/// JavaScript's `\s`. QChar::isSpace differs: it takes U+0085 and leaves U+FEFF.
constexpr bool isSpace(char16_t c)
{
    if (c < 0xA0) [[likely]] {
        return c == u' ' || (c >= u'\t' && c <= u'\r');
    }
    return c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == 0x2028 || c == 0x2029 || c == 0x202F ||
           c == 0x205F || c == 0x3000 || c == 0xFEFF;
}

/// What "any character" in a JavaScript pattern leaves out.
constexpr bool isLineTerminator(char16_t c) { return c == u'\n' || c == u'\r' || c == 0x2028 || c == 0x2029; }
constexpr bool isVisibleAscii(char16_t c) { return c > u' ' && c <= u'~'; }
constexpr bool isDigit(char16_t c) { return c >= u'0' && c <= u'9'; }
constexpr bool isAsciiUpper(char16_t c) { return c >= u'A' && c <= u'Z'; }
constexpr bool isAsciiLower(char16_t c) { return c >= u'a' && c <= u'z'; }
constexpr bool isAsciiLetter(char16_t c) { return isAsciiLower(static_cast<char16_t>(c | 0x20)); }
constexpr bool isHexDigit(char16_t c) { return isDigit(c) || (c >= u'a' && c <= u'f') || (c >= u'A' && c <= u'F'); }
/// JavaScript's `\w`.
constexpr bool isWordCharacter(char16_t c) { return isAsciiLetter(c) || isDigit(c) || c == u'_'; }
constexpr bool isQuote(char16_t c) { return c == u'"' || c == u'\''; }
constexpr char16_t toAsciiLower(char16_t c) { return isAsciiUpper(c) ? static_cast<char16_t>(c + 0x20) : c; }
constexpr char16_t toAsciiUpper(char16_t c) { return isAsciiLower(c) ? static_cast<char16_t>(c - 0x20) : c; }

/// A character test for ASCII, looked up instead of computed.
using AsciiSet = std::array<bool, 128>;

template <typename Predicate> consteval AsciiSet asciiSet(Predicate predicate)
{
    AsciiSet set{};
    for (size_t c = 0; c < set.size(); ++c) {
        set[c] = predicate(static_cast<char16_t>(c));
    }
    return set;
}

/// The unit at `index`, or NUL outside the text.
constexpr char16_t unitAt(Text text, size_t index) { return index < text.size() ? text[index] : u'\0'; }

/// The first index from `from` on whose unit fails `predicate`.
template <typename Predicate> constexpr size_t skipWhile(Text text, size_t from, Predicate predicate)
{
    while (from < text.size() && predicate(text[from])) {
        ++from;
    }
    return from;
}

[[gnu::always_inline]] constexpr Text trimmed(Text text)
{
    if (!text.empty() && isVisibleAscii(text.front()) && isVisibleAscii(text.back())) [[likely]] {
        return text;
    }
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

/// Equality for short words. The standard `==` compares UTF-16 one unit at a time.
[[gnu::always_inline]] inline bool isSameWord(Text a, Text b)
{
    if (a.size() != b.size()) {
        return false;
    }
    if (a.size() < 4) {
        const size_t middle = a.size() / 2;
        return a.empty() || ((a.front() ^ b.front()) | (a[middle] ^ b[middle]) | (a.back() ^ b.back())) == 0;
    }
    const auto fourAt = [](Text text, size_t index) { return qFromUnaligned<uint64_t>(text.data() + index); };
    const size_t last = a.size() - 4;
    for (size_t index = 0; index < last; index += 4) {
        if (fourAt(a, index) != fourAt(b, index)) {
            return false;
        }
    }
    return fourAt(a, last) == fourAt(b, last);
}

/// Most texts are words, on whose lengths memcpy would branch, and guess wrong.
[[gnu::noinline]] inline void copyWord(Text text, char16_t *to)
{
    const size_t size = text.size();
    const auto move = [&](size_t at, size_t count) {
        std::memcpy(to + at, text.data() + at, count * sizeof(char16_t));
    };
    if (size >= 4 && size <= 16) [[likely]] {
        const size_t inner = size >= 8 ? 4 : 0;
        move(0, 4);
        move(inner, 4);
        move(size - 4 - inner, 4);
        move(size - 4, 4);
    } else if (size > 16) {
        move(0, size);
    } else if (size > 0) {
        move(0, 1);
        move(size / 2, 1);
        move(size - 1, 1);
    }
}

/// Returns the end of the copy.
[[gnu::always_inline]] inline char16_t *copyText(Text text, char16_t *to)
{
    const size_t size = text.size();
    if (__builtin_constant_p(size) == 0) {
        copyWord(text, to);
    } else if (size > 0) {
        std::memcpy(to, text.data(), size * sizeof(char16_t));
    }
    return to + size;
}

/// `starts_with` for hot paths: against a literal, it compiles to a few integer comparisons.
[[gnu::always_inline]] inline bool hasPrefix(Text text, Text prefix)
{
    return text.size() >= prefix.size() &&
           std::memcmp(text.data(), prefix.data(), prefix.size() * sizeof(char16_t)) == 0;
}

/// `lowerCase` must be in lower case already.
constexpr bool startsWithIgnoringAsciiCase(Text text, Text lowerCase)
{
    if (text.size() < lowerCase.size()) {
        return false;
    }
    for (size_t i = 0; i < lowerCase.size(); ++i) {
        if (toAsciiLower(text[i]) != lowerCase[i]) {
            return false;
        }
    }
    return true;
}

constexpr bool equalsIgnoringAsciiCase(Text text, Text lowerCase)
{
    return text.size() == lowerCase.size() && startsWithIgnoringAsciiCase(text, lowerCase);
}

/// A hash of a word's length and three of its units: cheap, and enough to tell markup names apart.
constexpr uint32_t sketchOf(Text word)
{
    if (word.empty()) {
        return 0;
    }
    const uint32_t packed = static_cast<uint32_t>(word.size()) + (uint32_t{word.front()} << 8U) +
                            (uint32_t{word[word.size() / 2]} << 16U) + (uint32_t{word.back()} << 24U);
    return packed * 0x9E3779B1U;
}

} // namespace vuescope
