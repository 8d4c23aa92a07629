#include "parser/source/pug/nesting.h"

#include "parser/source/pug/tokens.h"
#include "parser/text/search.h"

namespace vuescope::pug {

bool isPunctuation(char16_t unit) { return u".();,{}[]:?~%&*+-/<>^|!="sv.contains(unit); }

size_t Nesting::read(Text code, size_t index)
{
    const char16_t closer = isOpen() ? m_closers.back() : u')';
    if (closer == u')' || closer == u']' || closer == u'}') {
        readCode(code, index);
        return index + 1;
    }
    if (closer != u'\n' && closer != u'*') {
        return readQuoted(code, index);
    }
    const Text ending = closer == u'*' ? u"*/"sv : u"\n"sv;
    const size_t end = findText(code, ending, index);
    if (end == notFound) {
        return code.size();
    }
    m_closers.pop_back();
    return end + ending.size();
}

size_t Nesting::readQuoted(Text code, size_t index)
{
    const char16_t closer = m_closers.back();
    index = static_cast<size_t>(findAny(code.data() + index, endOf(code), closer, u'\\', u'{') - code.data());
    if (unitAt(code, index) == closer) {
        m_closers.pop_back();
        m_previous = closer;
    } else if (unitAt(code, index) == u'\\') {
        ++index;
    } else if (closer == u'`' && index < code.size() && code[index - 1] == u'$' && code[index - 2] != u'\\') {
        m_closers += u'}';
    }
    return std::min(index + 1, code.size());
}

void Nesting::readCode(Text code, size_t index)
{
    const char16_t unit = code[index];
    switch (unit) {
    case u'(': m_closers += u')'; break;
    case u'[': m_closers += u']'; break;
    case u'{': m_closers += u'}'; break;
    case u'"':
    case u'\'':
    case u'`': m_closers += unit; break;
    case u')':
    case u']':
    case u'}':
        if (!m_closers.ends_with(unit)) {
            throw Refusal{Code::PugBracket, code.substr(index, 1), code.substr(index, 1)};
        }
        m_closers.pop_back();
        break;
    case u'/':
        if (const char16_t next = unitAt(code, index + 1); next == u'/' || next == u'*') {
            m_closers += next == u'/' ? u'\n' : u'*';
            return;
        }
        if (m_previous == 0 || (m_previous != u')' && isPunctuation(m_previous))) {
            m_closers += unit;
        }
        break;
    default: break;
    }
    m_previous = isSpace(unit) ? m_previous : unit;
}

size_t findClosingBracket(Text code)
{
    Nesting nesting;
    size_t index = 0;
    do {
        index = nesting.read(code, index);
    } while (nesting.isOpen() && index < code.size());
    if (nesting.isOpen()) {
        throw Refusal{Code::PugBracket, code.substr(0, 1), code.substr(0, 1)};
    }
    return index - 1;
}

} // namespace vuescope::pug
