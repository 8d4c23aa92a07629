#pragma once

#include "parser/text/text.h"

namespace vuescope {

/// A compile-time hash table from a fixed set of words to small values. A missing word gives `Value{}`.
template <typename Value, unsigned Bits> class WordTable {
public:
    constexpr Value &operator[](Text word)
    {
        size_t slot = firstSlot(word);
        while (!m_slots[slot].word.empty() && m_slots[slot].word != word) {
            slot = (slot + 1) % slotCount;
        }
        m_slots[slot].word = word;
        m_slots[slot].sketch = sketchOf(word);
        return m_slots[slot].value;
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
        const uint32_t sketch = sketchOf(word);
        for (size_t slot = firstSlot(word); !m_slots[slot].word.empty(); slot = (slot + 1) % slotCount) {
            if (m_slots[slot].sketch == sketch && isSameWord(m_slots[slot].word, word)) {
                return m_slots[slot].value;
            }
        }
        return Value{};
    }

private:
    static constexpr size_t slotCount = size_t{1} << Bits;
    static constexpr size_t firstSlot(Text word) { return sketchOf(word) >> (32 - Bits); }

    struct Slot {
        Text word = u""sv;
        uint32_t sketch = 0;
        Value value{};
    };
    std::array<Slot, slotCount> m_slots{};
};

} // namespace vuescope
