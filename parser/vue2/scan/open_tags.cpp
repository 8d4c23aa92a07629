#include "parser/vue2/scan/open_tags.h"

#include "parser/text/javascript.h"

namespace vuescope::vue2 {

std::optional<size_t> OpenTags::search(Text name)
{
    while (m_lowerCaseNames.size() < m_tags.size()) {
        m_lowerCaseNames.push_back(lowerCased(m_tags[m_lowerCaseNames.size()].name));
        ++m_counts[m_lowerCaseNames.back()];
    }
    const QString wanted = lowerCased(name);
    if (m_counts.value(wanted) == 0) {
        return std::nullopt;
    }
    return static_cast<size_t>(m_lowerCaseNames.rend() -
                               std::find(m_lowerCaseNames.rbegin(), m_lowerCaseNames.rend(), wanted)) -
           1;
}

} // namespace vuescope::vue2
