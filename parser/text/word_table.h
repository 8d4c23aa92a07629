#pragma once

#include "parser/text/text.h"

#include <bit>

namespace vuescope {

/// A compile-time hash table from up to `Capacity` words to small values. A missing word gives `Value{}`.
template <typename Value, size_t Capacity> class WordTable {
public:
    constexpr Value &operator[](Text word)
    {
        size_t slot = firstSlot(word);
        while (m_slots[slot] != 0 && m_entries[m_slots[slot]].word != word) {
            slot = (slot + 1) % slotCount;
        }
        if (m_slots[slot] == 0) {
            // One word too many does not compile.
            m_entries.at(++m_size) = {word, Value{}};
            m_slots[slot] = static_cast<Index>(m_size);
        }
        return m_entries[m_slots[slot]].value;
    }

    /// Sets the bits of `flag` on each of the space-separated `words`.
    constexpr void mark(Value flag, Text words)
    {
        while (!words.empty()) {
            const Text word = words.substr(0, words.find(u' '));
            (*this)[word] |= flag;
            words.remove_prefix(std::min(words.size(), word.size() + 1));
        }
    }

    Value find(Text word) const
    {
        for (size_t slot = firstSlot(word); m_slots[slot] != 0; slot = (slot + 1) % slotCount) {
            if (const Entry &entry = m_entries[m_slots[slot]]; isSameWord(entry.word, word)) [[likely]] {
                return entry.value;
            }
        }
        return Value{};
    }

private:
    // Slots are small and most are empty, so a search seldom meets another word, and the table stays in the cache.
    static constexpr size_t slotCount = std::bit_ceil(Capacity) * 16;
    static constexpr size_t firstSlot(Text word) { return sketchOf(word) >> (32 - std::countr_zero(slotCount)); }

    struct Entry {
        Text word = u""sv;
        Value value{};
    };
    using Index = std::conditional_t<(Capacity < 256), uint8_t, uint16_t>;

    /// Into `m_entries`, whose first is not used. 0 for none.
    std::array<Index, slotCount> m_slots{};
    std::array<Entry, Capacity + 1> m_entries{};
    size_t m_size = 0;
};

} // namespace vuescope
