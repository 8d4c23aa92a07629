#pragma once

#include "parser/text/arena.h"
#include "parser/vue2/scan/tag_traits.h"

#include <QHash>

#include <optional>
#include <vector>

namespace vuescope::vue2 {

/// The scanner's stack of tags that wait for their end tag.
class OpenTags {
public:
    struct Tag {
        Text name;
        TagTraits traits;
    };

    explicit OpenTags(Arena &arena) : m_arena(arena) { m_tags.reserve(arena, 16); }

    size_t depth() const { return m_tags.size(); }
    bool isEmpty() const { return m_tags.empty(); }
    const Tag &innermost() const { return m_tags.back(); }
    bool innermostIs(unsigned traits) const { return !isEmpty() && innermost().traits.is(traits); }

    void push(Text name, TagTraits traits) { m_tags.append(m_arena, {name, traits}); }
    void pop()
    {
        if (m_lowerCaseNames.size() == m_tags.size()) [[unlikely]] {
            --m_counts[m_lowerCaseNames.back()];
            m_lowerCaseNames.pop_back();
        }
        m_tags.removeLast();
    }

    /// How many tags lie outside the innermost one that `</name>` closes, if it closes any.
    std::optional<size_t> depthOutside(Text name)
    {
        return !isEmpty() && isSameWord(innermost().name, name) ? depth() - 1 : search(name);
    }

private:
    std::optional<size_t> search(Text name);

    Arena &m_arena;
    ArenaList<Tag> m_tags;
    // An index of the outer tags, made only when an end tag does not match at once. With it, a stray end tag
    // costs the same however many tags are open.
    std::vector<QString> m_lowerCaseNames;
    QHash<QString, int> m_counts;
};

} // namespace vuescope::vue2
