#pragma once

#include "parser/text/text.h"

#include <algorithm>

namespace vuescope {

/// Appends to a QString without a call or a detach check for each piece.
class TextBuilder {
public:
    explicit TextBuilder(size_t capacity = 0) { grow(capacity); }
    TextBuilder(const TextBuilder &) = delete;
    TextBuilder &operator=(const TextBuilder &) = delete;
    ~TextBuilder() = default;

    [[gnu::always_inline]] TextBuilder &operator<<(Text text)
    {
        const size_t size = m_size + text.size();
        copyText(text, room(text.size()));
        m_size = size;
        return *this;
    }
    /// Appends the first `count` units. Copying all of a short array costs less than choosing.
    template <size_t Size> [[gnu::always_inline]] void appendFirst(size_t count, const char16_t (&units)[Size])
    {
        *this << Text(units, Size);
        m_size -= Size - count;
    }
    [[gnu::always_inline]] TextBuilder &operator<<(char16_t unit) { return *this << Text(&unit, 1); }
    TextBuilder &operator<<(const QString &text) { return *this << viewOf(text); }

    /// For writing in place: `endAt` says how much of the room was used.
    [[gnu::always_inline]] char16_t *room(size_t units)
    {
        if (units > m_capacity - m_size) [[unlikely]] {
            grow(units);
        }
        return m_units + m_size;
    }
    void endAt(const char16_t *end) { m_size = static_cast<size_t>(end - m_units); }

    size_t size() const { return m_size; }
    Text view() const { return {m_units, m_size}; }
    void clear() { m_size = 0; }
    void dropTrailing(char16_t unit)
    {
        if (view().ends_with(unit)) {
            --m_size;
        }
    }
    /// Moves the text from `middle` on in front of the text in [first, middle).
    void rotate(size_t first, size_t middle) { std::rotate(m_units + first, m_units + middle, m_units + m_size); }

    QString take()
    {
        m_storage.truncate(static_cast<qsizetype>(m_size));
        m_units = nullptr;
        m_size = m_capacity = 0;
        return std::move(m_storage);
    }

private:
    [[gnu::noinline]] void grow(size_t extra)
    {
        if (extra > 0) {
            m_capacity = std::max({m_size + extra, m_capacity * 2, size_t{64}});
            m_storage.resize(static_cast<qsizetype>(m_capacity));
            m_units = reinterpret_cast<char16_t *>(m_storage.data());
        }
    }

    QString m_storage;
    char16_t *m_units = nullptr;
    size_t m_size = 0;
    size_t m_capacity = 0;
};

} // namespace vuescope
