#include "parser/vue2/tree/interpolation.h"

#include "parser/text/javascript.h"
#include "parser/text/search.h"

namespace vuescope::vue2 {

size_t InterpolationFinder::findForbiddenLineEnding(size_t from, size_t to) const
{
    const char16_t *const end = m_text.data() + to;
    for (const char16_t *at = m_text.data() + from; (at = findAny(at, end, u'\r', u'\u2028', u'\u2029')) < end; ++at) {
        if (!m_acceptsCrLf || !textBetween(at, end).starts_with(u"\r\n"sv)) {
            return static_cast<size_t>(at - m_text.data());
        }
    }
    return notFound;
}

std::optional<Interpolation> InterpolationFinder::next()
{
    for (size_t open = 0; m_nextClose != notFound && (open = findText(m_text, m_open, m_at)) != notFound;) {
        const size_t inner = open + m_open.size();
        if (m_nextClose <= inner) {
            m_nextClose = findText(m_text, m_close, inner + 1);
        }
        const size_t obstacle = m_nextClose == notFound ? inner : findForbiddenLineEnding(inner, m_nextClose);
        if (obstacle == notFound) {
            m_at = m_nextClose + m_close.size();
            return Interpolation{m_text.substr(open, m_at - open), m_text.substr(inner, m_nextClose - inner)};
        }
        if (m_firstUnmatched.empty()) {
            m_firstUnmatched = m_text.substr(open, m_open.size());
        }
        // No interpolation reaches across the obstacle.
        m_at = obstacle + 1 - m_open.size();
    }
    return std::nullopt;
}

TextBuilder &operator<<(TextBuilder &out, const TextToken &token)
{
    return token.binding ? out << u"_s("sv << *token.binding << u')' : out << Quoted{token.text};
}

QString expressionOf(const TextNode &node)
{
    TextBuilder out;
    for (const TextToken &token : node.tokens) {
        out << token << u'+';
    }
    out.dropTrailing(u'+');
    return out.take();
}

} // namespace vuescope::vue2
