#include "app/typing/markup_scanner.h"

#include "parser/file_analysis.h"
#include "parser/text/search.h"

namespace vuescope {
namespace {

using PieceSort = MarkupPiece::Sort;

std::optional<PieceSort> languageWithin(const MarkupPiece &tag, Text written)
{
    const auto has = [written](Text word) { return written.find(word, 3) != notFound; };
    if (!tag.isFinished || tag.isSelfClosed) {
        return std::nullopt;
    }
    if (equalsIgnoringAsciiCase(tag.name, u"script")) {
        return has(u"x-template") || has(u"text/template") || has(u"text/html") ? std::nullopt
                                                                                : std::optional(PieceSort::Script);
    }
    if (equalsIgnoringAsciiCase(tag.name, u"style")) {
        return PieceSort::Style;
    }
    const bool isPug = tag.name == u"template" && has(u"lang=") && (has(u"pug") || has(u"jade"));
    return isPug ? std::optional(PieceSort::Pug) : std::nullopt;
}

/// 1 for a start tag of that name, -1 for an end tag, and 0 for anything else.
int nestingOf(const MarkupPiece &piece, Text name)
{
    if (piece.name != name || piece.isSelfClosed) {
        return 0;
    }
    return piece.sort == PieceSort::StartTag ? 1 : -1;
}

} // namespace

bool MarkupPiece::opensElement() const
{
    static const Dialect *const dialect = &dialectFor({});
    return sort == Sort::StartTag && isFinished && !isSelfClosed && !dialect->isVoidTag(name);
}

bool isTagNamePart(char16_t unit)
{
    return isWordCharacter(unit) || u"-.:"sv.contains(unit) || (unit > 0xBF && !isSpace(unit));
}

MarkupPiece MarkupScanner::readUpTo(PieceSort sort, size_t end, size_t closerLength)
{
    const size_t start = std::exchange(m_at, end != notFound ? end + closerLength : m_text.size());
    return {.sort = sort, .range = {static_cast<int>(start), static_cast<int>(m_at)}, .isFinished = end != notFound};
}

/// One that is never closed must not hide the rest of the file.
MarkupPiece MarkupScanner::readMustache()
{
    size_t at = m_at + 2;
    while (at < m_text.size() && !isAmong(m_text.substr(at, 2), {u"}}", u"</"})) {
        ++at;
    }
    return readUpTo(PieceSort::Mustache, at < m_text.size() ? at : notFound, unitAt(m_text, at) == u'}' ? 2 : 0);
}

void MarkupScanner::readAttributes(MarkupPiece &tag)
{
    Text name;
    while (m_at < m_text.size() && m_text[m_at] != u'<' && m_text[m_at] != u'>') {
        const size_t value = m_text[m_at] == u'=' ? skipWhile(m_text, m_at + 1, isSpace) : notFound;
        if (isQuote(unitAt(m_text, value))) {
            const size_t end = findText(m_text, m_text.substr(value, 1), value + 1);
            m_at = end != notFound ? end + 1 : m_text.size();
            tag.attribute = name;
            tag.quoteAt = end == notFound ? static_cast<int>(value) : -1;
        } else {
            const size_t end =
                skipWhile(m_text, m_at, [](char16_t c) { return !isSpace(c) && c != u'=' && c != u'<' && c != u'>'; });
            name = end > m_at ? m_text.substr(m_at, end - m_at) : name;
            m_at = std::max(end, m_at + 1);
        }
    }
}

MarkupPiece MarkupScanner::readTag()
{
    const bool isEnd = unitAt(m_text, m_at + 1) == u'/';
    MarkupPiece tag{isEnd ? PieceSort::EndTag : PieceSort::StartTag, {static_cast<int>(m_at), 0}};
    const size_t nameStart = m_at + (isEnd ? 2 : 1);
    m_at = skipWhile(m_text, nameStart, isTagNamePart);
    tag.name = m_text.substr(nameStart, m_at - nameStart);
    readAttributes(tag);
    tag.isFinished = unitAt(m_text, m_at) == u'>';
    tag.isSelfClosed = tag.isFinished && m_text[m_at - 1] == u'/';
    m_at += tag.isFinished ? 1U : 0U;
    tag.range.end = static_cast<int>(m_at);
    if (!isEnd && languageWithin(tag, textIn(m_text, tag.range))) {
        m_host = tag;
    }
    return tag;
}

std::optional<MarkupPiece> MarkupScanner::next()
{
    if (const std::optional<MarkupPiece> host = std::exchange(m_host, std::nullopt)) {
        return readUpTo(languageWithin(*host, textIn(m_text, host->range)).value_or(PieceSort::Script),
                        findText(m_text, viewOf("</" + toQString(host->name)), m_at), 0);
    }
    for (;; ++m_at) {
        m_at = static_cast<size_t>(findAny(m_text.data() + m_at, endOf(m_text), u'<', u'{') - m_text.data());
        const Text rest = m_text.substr(m_at);
        if (rest.empty()) {
            return std::nullopt;
        }
        if (rest.starts_with(u"{{")) {
            return readMustache();
        }
        if (rest.starts_with(u"<!--")) {
            return readUpTo(PieceSort::Comment, findText(m_text, u"-->", m_at + 4), 3);
        }
        if (rest.front() == u'<' && (rest.size() == 1 || rest[1] == u'/' || isAsciiLetter(rest[1]))) {
            return readTag();
        }
    }
}

std::optional<MarkupPiece> endTagFor(Text text, int startTagAt)
{
    MarkupScanner scanner(text, startTagAt);
    const std::optional<MarkupPiece> start = scanner.next();
    if (!start || start->range.start != startTagAt || start->sort != PieceSort::StartTag || !start->isFinished ||
        start->isSelfClosed) {
        return std::nullopt;
    }
    for (int depth = 1; const std::optional<MarkupPiece> piece = scanner.next();) {
        depth += nestingOf(*piece, start->name);
        if (depth == 0) {
            return piece;
        }
    }
    return std::nullopt;
}

bool isClosedLater(Text text, int position, std::span<const MarkupPiece> open)
{
    // Those of the same name around it need theirs too, up to the end of the first with another name.
    const Text name = open.back().name;
    const auto other =
        std::ranges::find_if(open.rbegin(), open.rend(), [name](const MarkupPiece &each) { return each.name != name; });
    auto lacking = other - open.rbegin();
    int otherDepth = 1;
    for (MarkupScanner scanner(text, position); const std::optional<MarkupPiece> piece = scanner.next();) {
        lacking += nestingOf(*piece, name);
        otherDepth += other != open.rend() ? nestingOf(*piece, other->name) : 0;
        if (lacking == 0 || otherDepth == 0) {
            break;
        }
    }
    return lacking == 0;
}

} // namespace vuescope
