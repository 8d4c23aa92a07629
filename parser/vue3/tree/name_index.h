#pragma once

#include "parser/text/text.h"

#include <QVarLengthArray>

#include <memory>
#include <unordered_map>

namespace vuescope::vue3 {

/// A stack of names that finds the first of each. A few are compared one by one, and only the rest are hashed.
class NameIndex {
public:
    static constexpr int absent = INT_MAX;

    int size() const { return static_cast<int>(m_names.size()); }
    Text operator[](int index) const { return m_names[index]; }

    int find(Text name) const
    {
        for (int index = 0, count = std::min(size(), few); index < count; ++index) {
            if (isSameWord(m_names[index], name)) {
                return index;
            }
        }
        if (size() <= few) [[likely]] {
            return absent;
        }
        const auto found = m_more->find(name);
        return found != m_more->end() ? found->second : absent;
    }

    bool contains(Text name) const { return find(name) != absent; }

    void push(Text name)
    {
        if (size() >= few) [[unlikely]] {
            m_more = m_more != nullptr ? std::move(m_more) : std::make_unique<std::unordered_map<Text, int>>();
            m_more->try_emplace(name, size());
        }
        m_names.push_back(name);
    }

    /// Pushes a name that is not there yet, and says whether it did.
    bool insert(Text name)
    {
        const bool isNew = !contains(name);
        if (isNew) {
            push(name);
        }
        return isNew;
    }

    void truncate(int count)
    {
        for (int index = std::max(count, few); index < size(); ++index) {
            if (const auto found = m_more->find(m_names[index]); found != m_more->end() && found->second >= count) {
                m_more->erase(found);
            }
        }
        m_names.resize(count);
    }

private:
    static constexpr int few = 24;

    QVarLengthArray<Text, few> m_names;
    std::unique_ptr<std::unordered_map<Text, int>> m_more;
};

} // namespace vuescope::vue3
