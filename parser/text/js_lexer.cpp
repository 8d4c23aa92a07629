#include "parser/text/js_lexer.h"

#include "parser/text/word_table.h"

namespace vuescope {
namespace {

bool isNamePart(char16_t c) { return isWordCharacter(c) || c == u'$' || (c > 0x7F && !isSpace(c)); }

bool endsOperand(const JsToken &token)
{
    switch (token.kind) {
    case JsToken::Kind::Name:
        return !token.is(u"return") && !token.is(u"typeof") && !token.is(u"in") && !token.is(u"case");
    case JsToken::Kind::Punctuation:
        return token.is(u")") || token.is(u"]") || token.is(u"}") || token.is(u"++") || token.is(u"--");
    default: return !token.text.ends_with(u"${");
    }
}

} // namespace

JsToken JsLexer::next()
{
    const size_t start = m_at = skipWhile(m_code, m_at, isSpace);
    const JsToken::Kind kind = advance();
    m_at = std::min(m_at, m_code.size());
    const JsToken token{kind, m_code.substr(start, m_at - start)};
    if (kind != JsToken::Kind::Comment) {
        m_afterOperand = endsOperand(token);
    }
    return token;
}

JsToken::Kind JsLexer::advance()
{
    using Kind = JsToken::Kind;
    if (m_at >= m_code.size()) {
        return Kind::End;
    }
    const char16_t first = m_code[m_at];
    const char16_t second = unitAt(m_code, m_at + 1);
    if (isDigit(first) || (first == u'.' && isDigit(second))) {
        m_at = skipWhile(m_code, m_at, [](char16_t c) { return isWordCharacter(c) || c == u'.'; });
        return Kind::Number;
    }
    if (isNamePart(first)) {
        m_at = skipWhile(m_code, m_at, isNamePart);
        return Kind::Name;
    }
    if (isQuote(first)) {
        skipQuoted(first);
        return Kind::String;
    }
    const bool resumesTemplate = first == u'}' && !m_braces.empty() && m_braces.back();
    if (first == u'{') {
        m_braces.push_back(false);
    } else if (first == u'}' && !m_braces.empty()) {
        m_braces.pop_back();
    }
    if (first == u'`' || resumesTemplate) {
        skipTemplateStretch();
        return Kind::String;
    }
    if (first == u'/' && second == u'/') {
        m_at = skipWhile(m_code, m_at, [](char16_t c) { return !isLineTerminator(c); });
        return Kind::Comment;
    }
    if (first == u'/' && second == u'*') {
        m_at = std::min(m_code.find(u"*/", m_at + 2), m_code.size()) + 2;
        return Kind::Comment;
    }
    if (first == u'/' && !m_afterOperand) {
        skipPattern();
        return Kind::Pattern;
    }
    skipPunctuation();
    return Kind::Punctuation;
}

void JsLexer::skipQuoted(char16_t quote)
{
    for (++m_at; m_at < m_code.size() && m_code[m_at] != quote && m_code[m_at] != u'\n';) {
        m_at += m_code[m_at] == u'\\' ? 2U : 1U;
    }
    ++m_at;
}

void JsLexer::skipTemplateStretch()
{
    for (++m_at; m_at < m_code.size() && m_code[m_at] != u'`'; m_at += m_code[m_at] == u'\\' ? 2U : 1U) {
        if (m_code.substr(m_at).starts_with(u"${")) {
            m_braces.push_back(true);
            ++m_at;
            break;
        }
    }
    ++m_at;
}

void JsLexer::skipPattern()
{
    bool inClass = false;
    for (++m_at; m_at < m_code.size() && m_code[m_at] != u'\n' && (inClass || m_code[m_at] != u'/');) {
        inClass = m_code[m_at] == u'[' || (inClass && m_code[m_at] != u']');
        m_at += m_code[m_at] == u'\\' ? 2U : 1U;
    }
    m_at = skipWhile(m_code, m_at + 1, isAsciiLetter);
}

void JsLexer::skipPunctuation()
{
    static constexpr Text longOperators[] = {u"===", u"!==", u"...", u"=>", u"==", u"!=", u"<=", u">=", u"&&",
                                             u"||",  u"??",  u"?.",  u"++", u"--", u"+=", u"-=", u"*=", u"/="};
    const Text rest = m_code.substr(m_at);
    if (u"(){}[],:;"sv.find(rest.front()) == notFound) {
        for (const Text spelling : longOperators) {
            if (rest.starts_with(spelling)) {
                m_at += spelling.size();
                return;
            }
        }
    }
    ++m_at;
}

std::vector<JsToken> jsTokens(Text code)
{
    std::vector<JsToken> tokens;
    JsLexer lexer(code);
    for (JsToken token = lexer.next(); token.kind != JsToken::Kind::End; token = lexer.next()) {
        if (token.kind != JsToken::Kind::Comment) {
            tokens.push_back(token);
        }
    }
    return tokens;
}

bool isReservedWord(Text name)
{
    static constexpr auto words = [] {
        WordTable<uint8_t, 9> table;
        table.mark(1, u"await break case catch class const continue debugger default delete do else enum export "
                      u"extends false finally for function if import in instanceof let new null return super switch "
                      u"this throw true try typeof var void while with yield");
        return table;
    }();
    return words.find(name) != 0;
}

bool isPlainIdentifier(Text text)
{
    return !text.empty() && !isDigit(text.front()) && !isReservedWord(text) &&
           skipWhile(text, 0, [](char16_t c) { return isWordCharacter(c) || c == u'$'; }) == text.size();
}

} // namespace vuescope
