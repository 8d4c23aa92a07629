#pragma once

#include "parser/text/text.h"

#include <algorithm>
#include <cstring>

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
        if (text.size() > m_capacity - m_size) [[unlikely]] {
            grow(text.size());
        }
        if (!text.empty()) {
            std::memcpy(m_units + m_size, text.data(), text.size() * sizeof(char16_t));
        }
        m_size += text.size();
        return *this;
    }
    [[gnu::always_inline]] TextBuilder &operator<<(char16_t unit) { return *this << Text(&unit, 1); }
    TextBuilder &operator<<(const QString &text) { return *this << viewOf(text); }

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
