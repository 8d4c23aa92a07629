#include "parser/vue2/codegen/code_writer.h"

#include "parser/text/search.h"

namespace vuescope::vue2 {
namespace {

void shift(CodeRange &range, int distance)
{
    range.start += distance;
    range.end += distance;
}

TextBuilder &writePlainly(TextBuilder &out, SafeValue value)
{
    return value.quoted ? out << Quoted{value.text} : out << value.text;
}

} // namespace

void CodeWriter::append(const GeneratedFunction &function)
{
    for (CodeLink link : function.links) {
        shift(link.code, position());
        m_links.push_back(link);
    }
    *this << function.code;
}

void CodeWriter::moveInFront(int first, int middle)
{
    rotate(static_cast<size_t>(first), static_cast<size_t>(middle));
    for (auto link = m_links.rbegin(); link != m_links.rend() && link->code.start >= first; ++link) {
        shift(link->code, link->code.start >= middle ? first - middle : position() - middle);
    }
}

TextBuilder &operator<<(TextBuilder &out, SafeValue value)
{
    if (!containsAny(value.text, u'\u2028', u'\u2029')) [[likely]] {
        return writePlainly(out, value);
    }
    TextBuilder plain;
    return out << writePlainly(plain, value).take().replace(u'\u2028', "\\u2028").replace(u'\u2029', "\\u2029");
}

} // namespace vuescope::vue2
