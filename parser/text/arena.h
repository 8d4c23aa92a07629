#pragma once

#include "parser/text/text.h"

#include <algorithm>
#include <memory>
#include <new>
#include <span>
#include <utility>

namespace vuescope {

/// Memory for one analysis, freed all at once. Nothing in it is destroyed, so it takes only trivial types.
class Arena {
public:
    explicit Arena(size_t expectedBytes = 1024) : m_blockBytes(expectedBytes) {}

    /// Uses `buffer` before any memory of its own. It must be aligned for a pointer.
    Arena(std::span<std::byte> buffer, size_t expectedBytes)
        : m_blockBytes(expectedBytes), m_next(buffer.data()), m_left(buffer.size())
    {
    }
    Arena(const Arena &) = delete;
    Arena &operator=(const Arena &) = delete;
    ~Arena()
    {
        while (m_newest != nullptr) {
            ::operator delete(std::exchange(m_newest, m_newest->older));
        }
    }

    template <typename T> T *allocate(size_t count)
    {
        static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= alignment);
        const size_t bytes = (count * sizeof(T[1]) + alignment - 1) & ~(alignment - 1);
        if (bytes >= m_left) [[unlikely]] {
            startBlock(bytes);
        }
        m_left -= bytes;
        return reinterpret_cast<T *>(std::exchange(m_next, m_next + bytes));
    }

    template <typename T> T *create() { return new (allocate<T>(1)) T; }

    [[gnu::always_inline]] Text join(std::initializer_list<Text> pieces)
    {
        size_t size = 0;
        for (const Text piece : pieces) {
            size += piece.size();
        }
        auto *const units = allocate<char16_t>(size);
        char16_t *next = units;
#pragma GCC unroll 4
        for (const Text piece : pieces) {
            next = copyText(piece, next);
        }
        return {units, size};
    }

    Text keep(Text text) { return join({text}); }

private:
    static constexpr size_t alignment = alignof(void *);

    struct Block {
        Block *older;
    };

    [[gnu::noinline]] void startBlock(size_t atLeast)
    {
        const size_t bytes = std::max(atLeast + alignment, m_blockBytes);
        m_newest = new (::operator new(sizeof(Block) + bytes)) Block{m_newest};
        m_next = reinterpret_cast<std::byte *>(m_newest + 1);
        m_left = bytes;
    }

    Block *m_newest = nullptr;
    size_t m_blockBytes;
    std::byte *m_next = nullptr;
    size_t m_left = 0;
};

/// A growing array in an arena, with nothing to destroy.
template <typename T> class ArenaList {
public:
    T *begin() { return m_items; }
    T *end() { return m_items + m_size; }
    const T *begin() const { return m_items; }
    const T *end() const { return m_items + m_size; }
    size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    T &operator[](size_t index) { return m_items[index]; }
    const T &operator[](size_t index) const { return m_items[index]; }
    const T &front() const { return m_items[0]; }
    const T &back() const { return m_items[m_size - 1]; }

    void reserve(Arena &arena, size_t capacity)
    {
        if (capacity > m_capacity) {
            T *const items = arena.allocate<T>(capacity);
            for (size_t i = 0; i < m_size; ++i) {
                new (items + i) T(m_items[i]);
            }
            m_items = items;
            m_capacity = static_cast<uint32_t>(capacity);
        }
    }

    [[gnu::always_inline]] T &append(Arena &arena, const T &item) { return *new (roomForOne(arena)) T(item); }
    template <typename... Members> [[gnu::always_inline]] T &emplace(Arena &arena, Members... members)
    {
        return *new (roomForOne(arena)) T{members...};
    }

    /// Room for `size` items in place of those that it had. The caller constructs them.
    T *overwrite(Arena &arena, size_t size)
    {
        m_size = 0;
        reserve(arena, size);
        m_size = static_cast<uint32_t>(size);
        return m_items;
    }

    void assign(Arena &arena, std::span<const T> items)
    {
        T *copy = overwrite(arena, items.size());
        for (const T &item : items) {
            std::construct_at(copy++, item);
        }
    }

    void removeLast() { --m_size; }
    void truncate(size_t size) { m_size = static_cast<uint32_t>(size); }
    template <typename Predicate> void removeIf(Predicate predicate)
    {
        m_size = static_cast<uint32_t>(std::remove_if(begin(), end(), predicate) - begin());
    }

private:
    [[gnu::always_inline]] T *roomForOne(Arena &arena)
    {
        if (m_size == m_capacity) {
            reserve(arena, std::max<size_t>(4, size_t{m_capacity} * 2));
        }
        return m_items + m_size++;
    }

    T *m_items = nullptr;
    uint32_t m_size = 0;
    uint32_t m_capacity = 0;
};

} // namespace vuescope
