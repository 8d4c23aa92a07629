#include "parser/vue3/scan/scanner.h"

#include "parser/text/search.h"

namespace vuescope::vue3 {
namespace {

std::u16string lowBytesOf(const QString &delimiter)
{
    std::u16string bytes(viewOf(delimiter));
    std::ranges::transform(bytes, bytes.begin(), [](char16_t c) { return static_cast<char16_t>(c & 0xFFU); });
    return bytes;
}

} // namespace

Scanner::Scanner(Context &context, Builder &builder, Text input)
    : m_context(context), m_builder(builder), m_state(context.tree.state), m_at(input.data()), m_end(endOf(input))
{
    if (const std::optional<Delimiters> &delimiters = context.options.delimiters) {
        m_open = lowBytesOf(delimiters->open);
        m_close = lowBytesOf(delimiters->close);
    }
}

void Scanner::run()
{
    while (m_at < m_end) {
        m_readsRawText ? readRawText() : readText();
    }
    m_builder.closeAll();
}

Scanner::Position Scanner::search(Position from, Text needle) const
{
    const size_t index = findText(restFrom(from), needle);
    return index != notFound ? from + index : m_end;
}

void Scanner::addText(Position from, Position to, bool hasEntities)
{
    if (from < to) {
        m_builder.addText(textBetween(from, to), hasEntities);
    }
}

void Scanner::reportEarlyEnd(int vueCode, Position from)
{
    constexpr size_t longestOpening = 20;
    const Text opening = restFrom(from).substr(0, longestOpening);
    m_context.report(Code::UnexpectedEnd, vueCode, spanOf(from, m_end),
                     opening.substr(0, skipWhile(opening, 0, std::not_fn(isSpace))));
    m_at = m_end;
}

Scanner::Position Scanner::matchDelimiter(Position at) const
{
    return std::mismatch(at, m_end, m_open.begin(), m_open.end()).first;
}

void Scanner::readText()
{
    const Position start = m_at;
    Position at =
        *start == u'<' ? start : findAhead(start, m_end, [](auto lanes) { return !lanes.anyOf(u' ', u'\n', u'\t'); });
    const Position firstWord = at;
    const char16_t opener = m_state.inVPre ? u'<' : m_open.front();
    bool hasEntities = false;
    while (peek(at) == u'<' || (at = findAny(at, m_end, u'<', u'&', opener)) < m_end) {
        const char16_t next = peek(at + 1);
        if (*at == u'<' && (isAsciiLetter(next) || next == u'/' || next == u'!' || next == u'?' || at + 1 == m_end)) {
            if (at > start) {
                m_builder.addText(textBetween(start, at), hasEntities, at == firstWord);
            }
            m_at = at;
            readMarkup();
            return;
        }
        if (*at == u'<' || *at == u'&') {
            hasEntities = hasEntities || *at == u'&';
            ++at;
        } else if (const Position matched = matchDelimiter(at); matched == at + m_open.size()) {
            addText(start, m_at = at, hasEntities);
            readInterpolation();
            return;
        } else if (m_state.inRawText) [[unlikely]] {
            // A start tag that `</` cut short has left its raw text pending, and half a delimiter resumes it.
            addText(start, m_at = matched, hasEntities);
            m_readsRawText = true;
            return;
        } else {
            at = matched;
        }
    }
    addText(start, m_at = m_end, hasEntities);
}

void Scanner::readInterpolation()
{
    const Position start = m_at;
    const Position inner = start + m_open.size();
    for (Position at = inner; (at = findAny(at, m_end, m_close.front())) < m_end;) {
        const Position matched = std::mismatch(at, m_end, m_close.begin(), m_close.end()).first;
        if (matched == at + m_close.size()) {
            m_builder.addInterpolation(textBetween(start, m_at = matched), textBetween(inner, at));
            m_readsRawText = m_state.inRawText;
            return;
        }
        at = matched;
    }
    addText(start, m_end, false);
    m_context.report(Code::UnexpectedEnd, 25, spanOf(start, inner), textBetween(start, inner));
    m_at = m_end;
}

/// Vue folds case by setting one bit, so a block whose name has a capital never ends.
bool Scanner::endsRawText(Position at) const
{
    const Text rest = restFrom(at);
    const char16_t after = unitAt(rest, m_rawTag.size() + 2);
    return (after == u'>' || isMarkupSpace(after)) && rest[1] == u'/' &&
           std::ranges::equal(rest.substr(2, m_rawTag.size()), m_rawTag,
                              [](char16_t a, char16_t b) { return (a | 0x20) == b; });
}

void Scanner::readRawText()
{
    const Position start = m_at;
    const char16_t opener = m_rawTextIsLive && !m_state.inVPre ? m_open.front() : u'<';
    for (Position at = start; (at = findAny(at, m_end, u'<', opener)) < m_end;) {
        if (*at == u'<' && endsRawText(at)) {
            addText(start, m_at = at, m_rawTextIsLive);
            readEndTag();
            m_readsRawText = m_state.inRawText = false;
            return;
        }
        if (*at == u'<') {
            // What breaks off a possible end tag starts no interpolation.
            at += peek(at + 1) == opener && opener != u'<' ? 2 : 1;
        } else if (const Position matched = matchDelimiter(at); matched == at + m_open.size()) {
            addText(start, m_at = at, true);
            readInterpolation();
            return;
        } else {
            at = matched;
        }
    }
    addText(start, m_at = m_end, m_rawTextIsLive);
}

void Scanner::readMarkup()
{
    const Position start = m_at;
    switch (peek(start + 1)) {
    case u'/': readEndTag(); break;
    case u'!': readDeclaration(); break;
    case u'?':
        if (readUpToBracket(start + 2, start + 2)) {
            m_context.step(Note::Skipped, spanOf(start, m_at), NodeId::None, textBetween(start, m_at));
            if (m_builder.currentNamespace() == Namespace::Html) {
                m_context.report(Code::XmlOnlySyntax, 21, spanOf(start, start + 2), u"<?");
            }
        }
        break;
    case u'\0':
        addText(start, m_end, false);
        reportEarlyEnd(5, start);
        break;
    default: readStartTag();
    }
}

std::optional<Text> Scanner::readUpToBracket(Position content, Position from)
{
    const Position bracket = findAny(std::min(from, m_end), m_end, u'>');
    m_at = std::min(bracket + 1, m_end);
    if (bracket == m_end) {
        m_context.step(Note::Skipped, spanOf(content - 2, content), NodeId::None, textBetween(content - 2, content));
        addText(content, m_end, false);
        return std::nullopt;
    }
    return textBetween(content, bracket);
}

void Scanner::readEndTag()
{
    const Position start = m_at;
    const Position name = std::find_if_not(start + 2, m_end, isMarkupSpace);
    if (name == m_end) {
        addText(start, m_end, false);
        reportEarlyEnd(5, start);
    } else if (*name == u'>') {
        m_at = name + 1;
        m_context.step(Note::Skipped, spanOf(start, m_at), NodeId::None, textBetween(start, m_at));
        m_context.report(Code::UnmatchedEndTag, 14, spanOf(start, m_at), u"</>");
    } else if (!isAsciiLetter(*name)) {
        if (const std::optional<Text> content = readUpToBracket(name, name + 1)) {
            const Span span = m_builder.spanOf(*content);
            m_builder.addComment(textBetween(start, m_at), *content, {span.start - 4, span.end + 3});
        }
    } else if (const Position nameEnd = findAhead(
                   name, m_end, [](auto lanes) { return lanes.anyOf(u'>', u' ', u'\n', u'\t', u'\f', u'\r'); });
               nameEnd == m_end) {
        reportEarlyEnd(9, start);
    } else {
        const Position bracket = *nameEnd == u'>' ? nameEnd : findAny(nameEnd, m_end, u'>');
        m_at = std::min(bracket + 1, m_end);
        m_builder.closeElement(textBetween(name, nameEnd), textBetween(start, m_at));
        if (bracket == m_end) {
            m_builder.addLastCharacter();
        }
    }
}

void Scanner::readDeclaration()
{
    const Position start = m_at;
    const Text rest = restFrom(start + 2);
    constexpr Text characterData = u"[CDATA[";
    if (rest.starts_with(u"--")) {
        readComment();
    } else if (rest.starts_with(characterData)) {
        readCharacterData();
    } else {
        // What was looked at to rule those out is not looked at again for a `>`.
        const ptrdiff_t seen = rest.starts_with(u'[')   ? std::ranges::mismatch(rest, characterData).in1 - rest.begin()
                               : rest.starts_with(u'-') ? 2
                                                        : 1;
        if (readUpToBracket(rest.data(), rest.data() + std::min(seen, std::ssize(rest)))) {
            m_context.step(Note::Skipped, spanOf(start, m_at), NodeId::None, textBetween(start, m_at));
        }
    }
}

void Scanner::readComment()
{
    const Position start = m_at;
    const Position content = start + 4;
    // The dashes that open it may close it too.
    const Position close = search(start + 2, u"-->");
    m_at = close < m_end ? close + 3 : m_end;
    if (close < m_end || content < m_end) {
        m_builder.addComment(textBetween(start, m_at), textBetween(content, std::max(content, close)),
                             {spanOf(start, start).start, spanOf(close, close).start + 3});
    }
    if (close == m_end) {
        reportEarlyEnd(7, start);
    }
}

void Scanner::readCharacterData()
{
    const Position start = m_at;
    const Position content = start + lengthOf(u"<![CDATA[");
    const Position close = search(content, u"]]>");
    m_at = close < m_end ? close + 3 : m_end;
    m_context.step(Note::Skipped, spanOf(start, m_at), NodeId::None, textBetween(start, content));
    if (content < m_end && m_builder.currentNamespace() == Namespace::Html) {
        m_context.report(Code::XmlOnlySyntax, 1, spanOf(start, content), textBetween(start, content));
    } else if (content < m_end) {
        m_builder.addText(textBetween(content, close), false);
    }
    if (close == m_end) {
        reportEarlyEnd(6, start);
    }
}

} // namespace vuescope::vue3
