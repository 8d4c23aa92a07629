#include "parser/check/token_cursor.h"

namespace vuescope::recognizer {
namespace {

constexpr auto words = [] {
    WordTable<Token, 9> table;
    const auto define = [&](Token token, std::initializer_list<Text> spellings) {
        for (const Text spelling : spellings) {
            table[spelling] = token;
        }
    };
    define(Token::Constant, {u"this", u"true", u"false", u"null"});
    define(Token::PrefixWord, {u"typeof", u"void", u"delete"});
    define(Token::InfixWord, {u"in", u"instanceof"});
    define(Token::Reserved,
           {u"async",   u"await",  u"break", u"case",   u"catch",   u"class",   u"const",    u"continue", u"debugger",
            u"default", u"do",     u"enum",  u"export", u"extends", u"finally", u"for",      u"import",   u"let",
            u"super",   u"switch", u"throw", u"try",    u"while",   u"yield",   u"__proto__"});
    table[u"function"] = Token::Function;
    table[u"new"] = Token::New;
    table[u"return"] = Token::Return;
    table[u"if"] = Token::If;
    table[u"else"] = Token::Else;
    table[u"var"] = Token::Var;
    table[u"with"] = Token::With;
    return table;
}();

/// The tokens of one character that never begin a longer one.
constexpr auto singleCharacters = [] {
    std::array<Token, 128> tokens{};
    tokens.fill(Token::Unknown);
    tokens['('] = Token::OpenParenthesis;
    tokens[')'] = Token::CloseParenthesis;
    tokens['['] = Token::OpenBracket;
    tokens[']'] = Token::CloseBracket;
    tokens['{'] = Token::OpenBrace;
    tokens['}'] = Token::CloseBrace;
    tokens[','] = Token::Comma;
    tokens[';'] = Token::Semicolon;
    tokens[':'] = Token::Colon;
    tokens['`'] = Token::Backtick;
    tokens['~'] = Token::Not;
    return tokens;
}();

constexpr AsciiSet asciiNameParts = asciiSet([](char16_t c) { return isWordCharacter(c) || c == u'$'; });

/// Beyond ASCII, only the common Chinese characters, which every version of Unicode allows in a name.
bool isNamePart(char16_t c) { return c < asciiNameParts.size() ? asciiNameParts[c] : c >= 0x4E00 && c <= 0x9FA5; }

} // namespace

void TokenCursor::advance()
{
    m_followsLineBreak = false;
    for (; m_at < m_end && (*m_at == u' ' || *m_at == u'\n' || *m_at == u'\t' || *m_at == u'\r'); ++m_at) {
        m_followsLineBreak = m_followsLineBreak || isLineTerminator(*m_at);
    }
    m_start = m_at;
    if (m_at == m_end) {
        m_token = Token::End;
        return;
    }
    const char16_t first = *m_at++;
    if (isNamePart(first)) {
        m_token = isDigit(first) ? readNumber() : readWord();
    } else if (first < singleCharacters.size() && singleCharacters[first] != Token::Unknown) {
        m_token = singleCharacters[first];
    } else {
        m_token = isQuote(first) ? readString(first) : readOperator(first);
    }
}

Token TokenCursor::readWord()
{
    while (m_at < m_end && isNamePart(*m_at)) {
        ++m_at;
    }
    return words.find(text());
}

/// Plain decimals only.
Token TokenCursor::readNumber()
{
    const auto skipDigits = [&] { m_at = std::find_if_not(m_at, m_end, isDigit); };
    if (*m_start != u'0') {
        skipDigits();
    }
    if (*m_start != u'.' && skip(u'.')) {
        skipDigits();
    }
    return isNamePart(peek()) ? Token::Unknown : Token::Number;
}

/// Skips what follows a backslash, if that is valid in every kind of string.
bool TokenCursor::skipEscape()
{
    const char16_t letter = peek();
    const int digits = letter == u'u' ? 4 : letter == u'x' ? 2 : 0;
    for (int i = 1; i <= digits; ++i) {
        if (!isHexDigit(peek(i))) {
            return false;
        }
    }
    const bool valid = m_at < m_end && !isDigit(letter) && !isLineTerminator(letter);
    m_at += valid ? digits + 1 : 0;
    return valid;
}

Token TokenCursor::readString(char16_t quote)
{
    while (true) {
        m_at = findAny(m_at, m_end, quote, u'\\', u'\n', u'\r');
        if (skip(quote)) {
            return Token::String;
        }
        if (!skip(u'\\') || !skipEscape()) {
            return Token::Unknown;
        }
    }
}

TokenCursor::TemplatePart TokenCursor::advanceOverTemplateText()
{
    while ((m_at = findAny(m_at, m_end, u'`', u'\\', u'$')) < m_end) {
        const char16_t unit = *m_at++;
        if (unit == u'`' || (unit == u'$' && skip(u'{'))) {
            advance();
            return unit == u'`' ? TemplatePart::Last : TemplatePart::BeforeExpression;
        }
        if (unit == u'\\' && !skipEscape()) {
            break;
        }
    }
    return TemplatePart::Unknown;
}

Token TokenCursor::readOperator(char16_t first)
{
    switch (first) {
    case u'.':
        if (isDigit(peek())) {
            return readNumber();
        }
        return !skip(u'.') ? Token::Dot : skip(u'.') ? Token::Ellipsis : Token::Unknown;
    case u'?':
        if (skip(u'?')) {
            return Token::Nullish;
        }
        return !isDigit(peek(1)) && skip(u'.') ? Token::OptionalDot : Token::Question;
    case u'=':
    case u'!':
        if (skip(u'=')) {
            skip(u'=');
            return Token::Binary;
        }
        return first == u'!' ? Token::Not : skip(u'>') ? Token::Arrow : Token::Equals;
    case u'<':
    case u'>':
        // `<!--` starts a comment. Shifts fail as two operators in a row.
        return skip(u'=') || peek() != u'!' ? Token::Binary : Token::Unknown;
    default: return readArithmetic(first);
    }
}

Token TokenCursor::readArithmetic(char16_t first)
{
    if (u"+-*/%&|^"sv.find(first) == notFound) {
        return Token::Unknown;
    }
    if (skip(u'=')) {
        return Token::CompoundAssignment;
    }
    if (first == u'+' || first == u'-') {
        return skip(first) ? Token::Increment : Token::Sign;
    }
    // Comments and `**` fail as two operators in a row, and a pattern as an operator without a left side.
    return (first == u'&' || first == u'|') && skip(first) ? Token::Logical : Token::Binary;
}

} // namespace vuescope::recognizer
