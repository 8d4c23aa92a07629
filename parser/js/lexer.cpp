#include "parser/js/lexer.h"

#include "parser/text/search.h"
#include "parser/text/word_table.h"

namespace vuescope::js {
namespace {

constexpr auto words = [] {
    // In the order of Word.
    Text spellings = u"break case catch class const continue debugger default delete do else enum export extends false "
                     u"finally for function if import in instanceof new null return super switch this throw true try "
                     u"typeof var void while with "
                     u"implements interface let package private protected public static yield await arguments eval "
                     u"abstract accessor as assert asserts async declare from get global infer is keyof module "
                     u"namespace of out override "
                     u"readonly satisfies set type unique using ";
    WordTable<Word, 128> table;
    for (int number = 1; !spellings.empty(); spellings.remove_prefix(spellings.find(u' ') + 1)) {
        table[spellings.substr(0, spellings.find(u' '))] = static_cast<Word>(number++);
    }
    return table;
}();
static_assert(std::remove_const_t<decltype(words)>(words)[u"using"] == Word::Using);

/// What each ASCII character starts, where that needs no second look. End stands for white space.
constexpr auto firstCharacters = [] {
    std::array<Token, 128> tokens{};
    for (char16_t c = 0; c <= u'\x7F'; ++c) {
        tokens[c] = isAsciiLetter(c) || c == u'_' || c == u'$' ? Token::Name : isSpace(c) ? Token::End : Token::Invalid;
    }
    tokens['('] = Token::OpenParenthesis;
    tokens[')'] = Token::CloseParenthesis;
    tokens['['] = Token::OpenBracket;
    tokens[']'] = Token::CloseBracket;
    tokens['{'] = Token::OpenBrace;
    tokens['}'] = Token::CloseBrace;
    tokens[','] = Token::Comma;
    tokens[';'] = Token::Semicolon;
    tokens[':'] = Token::Colon;
    tokens['~'] = Token::Tilde;
    tokens['@'] = Token::At;
    return tokens;
}();

constexpr AsciiSet asciiNameParts = asciiSet([](char16_t c) { return isWordCharacter(c) || c == u'$'; });

bool mayStandInName(char32_t c, bool isFirst)
{
    if (c < asciiNameParts.size()) {
        return asciiNameParts[c] && !(isFirst && isDigit(static_cast<char16_t>(c)));
    }
    const QChar::Category category = QChar::category(c);
    // Unicode keeps these for the sake of old programs, whatever their category now.
    if (U"\u1885\u1886\u2118\u212E\u309B\u309C"sv.contains(c) ||
        (c != 0x2E2F && (QChar::isLetter(c) || category == QChar::Number_Letter))) {
        return true;
    }
    return !isFirst && (category == QChar::Mark_NonSpacing || category == QChar::Mark_SpacingCombining ||
                        category == QChar::Number_DecimalDigit || category == QChar::Punctuation_Connector ||
                        U"\u00B7\u0387\u19DA\u200C\u200D\u30FB\uFF65"sv.contains(c) || (c >= 0x1369 && c <= 0x1371));
}

struct Escape {
    /// Of what follows the backslash. 0 where that is malformed.
    size_t length = 0;
    char32_t value = 0;
};

/// `xFF`, `uFFFF` or `u{F}`.
Escape hexadecimalEscape(Text text)
{
    const bool braced = text.starts_with(u"u{");
    const size_t first = braced ? 2 : 1;
    const size_t last = braced ? skipWhile(text, first, isHexDigit) : first + (text.front() == u'x' ? 2 : 4);
    if (last == first || last > text.size() || skipWhile(text.substr(0, last), first, isHexDigit) < last ||
        (braced && unitAt(text, last) != u'}')) {
        return {};
    }
    bool fits = false;
    const char32_t value = QStringView(text.substr(first, last - first)).toUInt(&fits, 16);
    return fits && value <= QChar::LastValidCodePoint ? Escape{braced ? last + 1 : last, value} : Escape();
}

/// Appends what follows a backslash, and returns its length.
size_t decodeEscape(Text text, TextBuilder &out)
{
    const char16_t letter = unitAt(text, 0);
    const auto isOctal = [](char16_t c) { return c >= u'0' && c <= u'7'; };
    if (const Escape escape = letter == u'x' || letter == u'u' ? hexadecimalEscape(text) : Escape();
        escape.length > 0) {
        const auto units = QChar::fromUcs4(escape.value);
        out << textBetween(units.begin(), units.end());
        return escape.length;
    }
    if (isOctal(letter)) {
        const size_t length = skipWhile(text.substr(0, letter < u'4' ? 3 : 2), 0, isOctal);
        out << static_cast<char16_t>(QStringView(text.substr(0, length)).toUInt(nullptr, 8));
        return length;
    }
    if (text.empty() || isLineTerminator(letter)) {
        return text.starts_with(u"\r\n") ? 2 : std::min<size_t>(text.size(), 1);
    }
    const size_t known = u"bfnrtv"sv.find(letter);
    out << (known != notFound ? u"\b\f\n\r\t\v"[known] : letter);
    return 1;
}

} // namespace

Word wordSpelt(Text name) { return words.find(name); }

size_t decodeFirst(Text raw, TextBuilder &out)
{
    if (raw.front() == u'\\') {
        return 1 + decodeEscape(raw.substr(1), out);
    }
    // Only a template can hold a line ending, and it reads each as a line feed.
    out << (raw.front() == u'\r' ? u'\n' : raw.front());
    return raw.starts_with(u"\r\n") ? 2 : 1;
}

void decodeEscapes(Text raw, TextBuilder &out)
{
    for (size_t at = 0; at < raw.size();) {
        at += decodeFirst(raw.substr(at), out);
    }
}

Lexer::Lexer(Text code, Rules rules)
    : m_start(code.data()), m_at(code.data()), m_end(endOf(code)), m_previousEnd(code.data()),
      m_followsLineBreak(rules.startsLine), m_rules(rules)
{
    if (rules.startsLine && code.starts_with(u"#!")) [[unlikely]] {
        m_at = std::find_if(m_at, m_end, isLineTerminator);
    }
    m_token = read();
}

void Lexer::beginToken()
{
    m_previousEnd = m_at;
    m_word = Word::None;
    m_followsLineBreak = false;
    m_irregular = false;
}

void Lexer::advance()
{
    if (m_token != Token::End) {
        beginToken();
        m_token = read();
    }
}

void Lexer::stop()
{
    m_end = m_at = m_start;
    m_token = Token::End;
    m_word = Word::None;
}

[[gnu::always_inline]] inline Token Lexer::read()
{
    m_at += peek() == u' ' ? 1 : 0;
    while ((m_start = m_at) < m_end) {
        const char16_t first = *m_at++;
        const Token known = first < firstCharacters.size() ? firstCharacters[first]
                            : isSpace(first)               ? Token::End
                                                           : Token::Invalid;
        if (known == Token::Name) {
            return readName();
        }
        if (known > Token::Invalid) {
            return known;
        }
        if (known == Token::End) {
            m_followsLineBreak = m_followsLineBreak || isLineTerminator(first);
            m_at = findAhead(m_at, m_end, [](auto lanes) { return !lanes.anyOf(u' ', u'\t'); });
        } else if (const Token token = readOthers(first); token != Token::Comment || m_rules.keepsComments) {
            return token;
        }
    }
    return Token::End;
}

Token Lexer::readOthers(char16_t first)
{
    switch (first) {
    case u'"':
    case u'\'': return readString(first);
    case u'`': return readTemplate();
    case u'#': return skipNameCharacter(true) && readRestOfName() == Token::Name ? Token::PrivateName : Token::Invalid;
    case u'.':
        if (isDigit(peek())) {
            return readNumber();
        }
        return peek() == u'.' && peek(1) == u'.' && skip(u'.') && skip(u'.') ? Token::Ellipsis : Token::Dot;
    case u'/':
        if (skip(u'*')) {
            return readBlockComment();
        }
        return skipComment() ? Token::Comment : orAssignment(Token::Slash);
    case u'<':
    case u'-': return skipComment() ? Token::Comment : readOperator(first);
    default: break;
    }
    if (isDigit(first)) {
        return readNumber();
    }
    if (first != u'\\' && first < firstCharacters.size()) {
        return readOperator(first);
    }
    --m_at;
    if (skipNameCharacter(true)) {
        return readRestOfName();
    }
    ++m_at;
    return Token::Invalid;
}

Token Lexer::readBlockComment()
{
    const size_t close = findText(textBetween(m_at, m_end), u"*/");
    m_at = close == notFound ? m_end : m_at + close + 2;
    m_followsLineBreak = m_followsLineBreak || containsAny(text(), u'\n', u'\r', u'\u2028', u'\u2029');
    return close == notFound ? Token::Invalid : Token::Comment;
}

/// One that ends with its line.
bool Lexer::skipComment()
{
    const Text rest = textBetween(m_start, m_end);
    const bool starts = *m_start == u'/'
                            ? peek() == u'/'
                            : m_rules.hasHtmlComments &&
                                  (rest.starts_with(u"<!--") || (m_followsLineBreak && rest.starts_with(u"-->")));
    if (starts) {
        m_at = findAny(m_at, m_end, u'\n', u'\r', u'\u2028', u'\u2029');
    }
    return starts;
}

[[gnu::always_inline]] inline Token Lexer::readName()
{
    const char16_t *const at = findAhead(m_at, m_end, [](auto lanes) { return !isAsciiNamePart(lanes); });
    m_at = at;
    if (at < m_end && (*at >= asciiNameParts.size() || *at == u'\\')) [[unlikely]] {
        readRestOfName();
    }
    m_word = words.find(text());
    return Token::Name;
}

Token Lexer::readRestOfName()
{
    while (skipNameCharacter(false)) {
    }
    return Token::Name;
}

bool Lexer::skipNameCharacter(bool isFirst)
{
    Escape character{0, peek()};
    size_t length = 1;
    if (peek() == u'\\' && peek(1) == u'u') {
        character = hexadecimalEscape(textBetween(m_at + 1, m_end));
        length += character.length;
    } else if (QChar::isHighSurrogate(peek()) && QChar::isLowSurrogate(peek(1))) {
        character.value = QChar::surrogateToUcs4(peek(), peek(1));
        length = 2;
    }
    const bool belongs = mayStandInName(character.value, isFirst);
    m_irregular = m_irregular || (belongs && character.length > 0);
    m_at += belongs ? length : 0;
    return belongs;
}

/// At least one, with single underscores between them.
bool Lexer::skipDigits(int radix)
{
    const auto isValid = [radix](char16_t c) { return radix == 16 ? isHexDigit(c) : c >= u'0' && c < u'0' + radix; };
    const char16_t *const first = m_at;
    while (isValid(peek()) || (m_at > first && peek() == u'_' && isValid(peek(1)))) {
        ++m_at;
    }
    return m_at > first;
}

/// The fraction and the exponent, where there are any.
bool Lexer::skipDecimalTail()
{
    if (skip(u'.')) {
        skipDigits(10);
    }
    if (!skip(u'e') && !skip(u'E')) {
        return true;
    }
    std::ignore = skip(u'+') || skip(u'-');
    return skipDigits(10);
}

Token Lexer::readNumber()
{
    m_at = m_start;
    const size_t prefix = peek() == u'0' ? u"box"sv.find(toAsciiLower(peek(1))) : notFound;
    bool valid = true;
    if (prefix != notFound) {
        m_at += 2;
        valid = skipDigits(std::array{2, 8, 16}[prefix]);
        skip(u'n');
    } else if (peek() == u'0' && isDigit(peek(1))) {
        // `017` is octal and ends here. `018` is decimal.
        m_irregular = true;
        m_at = std::find_if_not(m_at, m_end, isDigit);
        valid = !containsAny(text(), u'8', u'9') || skipDecimalTail();
    } else {
        const bool hasInteger = skip(u'0') || skipDigits(10);
        valid = (hasInteger && skip(u'n')) || skipDecimalTail();
    }
    const char16_t *const end = m_at;
    readRestOfName();
    return valid && m_at == end ? Token::Number : Token::Invalid;
}

/// Skips what follows a backslash. False where it is malformed.
bool Lexer::skipEscape()
{
    const char16_t letter = peek();
    if (letter == u'x' || letter == u'u') {
        const size_t length = hexadecimalEscape(textBetween(m_at, m_end)).length;
        m_at += length;
        return length > 0;
    }
    m_irregular = m_irregular || (isDigit(letter) && (letter != u'0' || isDigit(peek(1))));
    m_at += m_at == m_end ? 0 : letter == u'\r' && peek(1) == u'\n' ? 2 : 1;
    return true;
}

Token Lexer::readString(char16_t quote)
{
    for (bool valid = true;; valid = skipEscape() && valid) {
        m_at = findAnyAhead(m_at, m_end, quote, u'\\', u'\n', u'\r');
        if (!skip(u'\\')) {
            return skip(quote) && valid ? Token::String : Token::Invalid;
        }
    }
}

Token Lexer::readTemplate()
{
    while ((m_at = findAnyAhead(m_at, m_end, u'`', u'\\', u'$')) < m_end) {
        const char16_t unit = *m_at++;
        if (unit == u'`' || (unit == u'$' && skip(u'{'))) {
            return unit == u'`' ? Token::TemplateLast : Token::TemplateOpen;
        }
        if (unit == u'\\' && !skipEscape()) {
            m_irregular = true;
        }
    }
    return Token::Invalid;
}

Token Lexer::readOperator(char16_t first)
{
    switch (first) {
    case u'?':
        if (skip(u'?')) {
            return orAssignment(Token::Nullish);
        }
        return !isDigit(peek(1)) && skip(u'.') ? Token::OptionalDot : Token::Question;
    case u'=':
    case u'!':
        if (skip(u'=')) {
            skip(u'=');
            return Token::Equality;
        }
        return first == u'!' ? Token::Not : skip(u'>') ? Token::Arrow : Token::Assign;
    case u'<':
    case u'>': return readAngle(first);
    case u'+': return skip(first) ? Token::Increment : orAssignment(Token::Plus);
    case u'-': return skip(first) ? Token::Increment : orAssignment(Token::Minus);
    case u'*': return orAssignment(skip(first) ? Token::Power : Token::Star);
    case u'&': return orAssignment(skip(first) ? Token::And : Token::Ampersand);
    case u'|': return orAssignment(skip(first) ? Token::Or : Token::Pipe);
    case u'%': return orAssignment(Token::Percent);
    case u'^': return orAssignment(Token::Caret);
    default: return Token::Invalid;
    }
}

Token Lexer::readAngle(char16_t first)
{
    if (skip(first)) {
        std::ignore = first == u'>' && skip(first);
        return orAssignment(Token::Shift);
    }
    return skip(u'=') ? Token::Comparison : first == u'<' ? Token::Less : Token::Greater;
}

void Lexer::rereadAsPattern()
{
    m_at = m_start + 1;
    for (bool inClass = false; m_at < m_end && !isLineTerminator(*m_at) && (inClass || *m_at != u'/');) {
        inClass = *m_at == u'[' || (inClass && *m_at != u']');
        m_at += *m_at == u'\\' && m_at + 1 < m_end && !isLineTerminator(m_at[1]) ? 2 : 1;
    }
    const bool closed = skip(u'/');
    const char16_t *const flagsStart = m_at;
    readRestOfName();
    const Text flags = textBetween(flagsStart, m_at);
    const auto isSound = [flags](char16_t flag) {
        return u"dgimsuvy"sv.contains(flag) && flags.find(flag) == flags.rfind(flag);
    };
    const bool valid =
        closed && std::ranges::all_of(flags, isSound) && (!flags.contains(u'u') || !flags.contains(u'v'));
    m_token = valid ? Token::Pattern : Token::Invalid;
}

void Lexer::rereadAsTemplate() { m_token = readTemplate(); }

void Lexer::shortenToOneCharacter()
{
    m_at = m_start + 1;
    m_token = *m_start == u'<' ? Token::Less : *m_start == u'>' ? Token::Greater : m_token;
}

void Lexer::extendAsJsxName()
{
    while (skip(u'-')) {
        readRestOfName();
    }
}

void Lexer::advanceToJsxValue()
{
    advance();
    if (m_start < m_end && isQuote(*m_start)) {
        m_at = findAny(m_start + 1, m_end, *m_start);
        m_irregular = false;
        m_token = skip(*m_start) ? Token::String : Token::Invalid;
    }
}

void Lexer::advanceToJsxChild()
{
    if (m_token == Token::End) {
        return;
    }
    beginToken();
    m_start = m_at;
    m_at = findAny(m_at, m_end, u'<', u'{');
    if (m_at > m_start) {
        m_token = Token::JsxText;
    } else {
        m_token = skip(u'<') ? Token::Less : skip(u'{') ? Token::OpenBrace : Token::End;
    }
}

} // namespace vuescope::js
