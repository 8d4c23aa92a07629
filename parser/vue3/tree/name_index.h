#pragma once

#include "parser/text/text.h"

#include <climits>
#include <memory>
#include <unordered_map>
#include <vector>

namespace vuescope::vue3 {

/// A stack of names that finds the first of each. A few are compared one by one, and only the rest are hashed.
class NameIndex { // NOLINT(*-member-init): only the first m_size of the few are read.
public:
    static constexpr int absent = INT_MAX;

    int size() const { return static_cast<int>(m_size); }
    Text operator[](int index) const
    {
        const auto at = static_cast<size_t>(index);
        return at < few ? Text(m_starts[at], m_lengths[at]) : m_more->names[at - few];
    }

    [[gnu::always_inline]] int find(Text name) const
    {
        return m_size == 0 || (m_sketches & bitFor(name)) == 0 ? absent : search(name);
    }
    bool contains(Text name) const { return find(name) != absent; }

    [[gnu::always_inline]] void push(Text name)
    {
        if (m_size < few) [[likely]] {
            m_starts[m_size] = name.data();
            m_lengths[m_size] = static_cast<uint32_t>(name.size());
        } else {
            pushHashed(name);
        }
        m_sketches |= bitFor(name);
        ++m_size;
    }

    /// Pushes a name that is not there yet, and says whether it did.
    [[gnu::always_inline]] bool insert(Text name)
    {
        const bool isNew = !contains(name);
        if (isNew) {
            push(name);
        }
        return isNew;
    }

    void truncate(int count)
    {
        for (; m_size > few && size() > count; --m_size) {
            if (const auto found = m_more->firsts.find(m_more->names.back()); found->second == size() - 1) {
                m_more->firsts.erase(found);
            }
            m_more->names.pop_back();
        }
        m_size = static_cast<size_t>(count);
        m_sketches = count == 0 ? 0 : m_sketches;
    }

private:
    static constexpr size_t few = 24;

    struct More {
        std::vector<Text> names;
        std::unordered_map<Text, int> firsts;
    };

    static uint64_t bitFor(Text name) { return uint64_t{1} << (sketchOf(name) >> 26U); }

    [[gnu::noinline]] int search(Text name) const
    {
        for (size_t index = 0; index < std::min(m_size, few); ++index) {
            if (isSameWord({m_starts[index], m_lengths[index]}, name)) {
                return static_cast<int>(index);
            }
        }
        if (m_size <= few) [[likely]] {
            return absent;
        }
        const auto found = m_more->firsts.find(name);
        return found != m_more->firsts.end() ? found->second : absent;
    }

    [[gnu::noinline]] void pushHashed(Text name)
    {
        m_more = m_more != nullptr ? std::move(m_more) : std::make_unique<More>();
        m_more->firsts.try_emplace(name, size());
        m_more->names.push_back(name);
    }

    size_t m_size = 0;
    /// A bit for each name that is or was here, which settles most searches at once.
    uint64_t m_sketches = 0;
    std::unique_ptr<More> m_more;
    std::array<const char16_t *, few> m_starts;
    std::array<uint32_t, few> m_lengths;
};

} // namespace vuescope::vue3
