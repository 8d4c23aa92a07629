#include "parser/text/line_index.h"

#include "parser/text/search.h"

namespace vuescope {

LineIndex::LineIndex(QString text) : m_text(std::move(text))
{
    const Text view = viewOf(m_text);
    const char16_t *const end = endOf(view);
    for (const char16_t *at = view.data(); (at = findAnyAhead(at, end, u'\n', u'\r')) != end;) {
        at += textBetween(at, end).starts_with(u"\r\n") ? 2 : 1;
        m_starts.push_back(static_cast<int>(at - view.data()));
    }
}

LineColumn LineIndex::locate(int position) const
{
    const auto next = std::upper_bound(m_starts.begin() + 1, m_starts.end(), position);
    return {static_cast<int>(next - m_starts.begin()), position - *(next - 1) + 1};
}

Range LineIndex::lineRange(int line) const
{
    const auto next = static_cast<size_t>(line);
    Range range{m_starts[next - 1], next < m_starts.size() ? m_starts[next] : static_cast<int>(m_text.size())};
    while (!range.isEmpty() && (m_text[range.end - 1] == u'\n' || m_text[range.end - 1] == u'\r')) {
        --range.end;
    }
    return range;
}

} // namespace vuescope
