#include "parser/vue2/scan/scanner.h"

#include "parser/vue2/scan/open_tags.h"
#include "parser/vue2/scan/tag_reader.h"

namespace vuescope::vue2 {
namespace {

class Scanner {
public:
    Scanner(Text text, const ScanOptions &options, Arena &arena, ScanHandler &handler, Tracer *tracer)
        : m_text(text), m_at(text.data()), m_end(endOf(text)), m_lastTagEnd(text.data() + (text.rfind(u'>') + 1)),
          m_options(options), m_reader(text, options, arena), m_open(arena), m_handler(handler), m_tracer(tracer)
    {
    }

    void run()
    {
        const int contentEnd = lengthOf(m_text);
        while (m_at < m_end) {
            const Position before = m_at;
            if (m_open.innermostIs(TagTraits::RawText)) [[unlikely]] {
                scanRawText();
            } else if (*m_at != u'<' || !scanMarkup()) {
                scanText(m_at != before);
            }
            if (m_at == before) [[unlikely]] {
                passOnRest();
                break;
            }
        }
        const int here = offsetOf(m_at);
        if (!m_open.isEmpty()) {
            step(Note::InputEnded, {here, here});
        }
        while (!m_open.isEmpty()) {
            closeUnclosed(Note::EndOfInput, {}, {{here, here}, contentEnd, contentEnd});
        }
    }

private:
    using Position = TagReader::Position;

    int offsetOf(Position at) const { return static_cast<int>(at - m_text.data()); }
    Span spanOf(Text view) const { return {offsetOf(view.data()), offsetOf(endOf(view))}; }
    /// The `<tag` before a name that was read from a start tag.
    Span openingAt(Text tagName) const { return openingOf({spanOf(tagName).start - 1, lengthOf(m_text)}, tagName); }
    Text rest() const { return textBetween(m_at, m_end); }

    Text consume(size_t length)
    {
        const Text consumed(m_at, length);
        m_at += length;
        return consumed;
    }

    void step(Note note, Span span, Text first = {}, Text second = {})
    {
        if (m_tracer != nullptr) [[unlikely]] {
            m_tracer->step({kindOf(note), false, span, first, second});
        }
    }

    /// A step at which Vue moves past all of `span` with `advance`.
    void advanceStep(Note note, Span span, Text first = {})
    {
        if (m_tracer != nullptr) [[unlikely]] {
            m_tracer->step({.kind = kindOf(note), .span = span, .first = first, .advance = span.length()});
        }
    }

    /// The tag has been read in one go, and Vue reads it piece by piece.
    [[gnu::cold]] void traceStartTag(const StartTag &tag, bool finished)
    {
        int read = spanOf(tag.name).end;
        advanceStep(Note::TagOpened, {tag.span.start, read}, tag.name);
        const auto piece = [&](Note note, Span span, Text first, Text second, bool isDynamic) {
            m_tracer->step({kindOf(note), true, span, first, second, NodeId::None, int{isDynamic},
                            span.end - std::exchange(read, span.end)});
        };
        for (const Attribute &attribute : tag.attributes) {
            piece(attribute.value.empty() ? Note::BareAttributeRead : Note::AttributeRead, attribute.span,
                  attribute.name, attribute.value, attribute.hasDynamicArgument);
        }
        if (finished) {
            const Span close{tag.span.end - (tag.selfClosed ? 2 : 1), tag.span.end};
            piece(Note::TagClosed, close, tag.name, textIn(m_text, close), false);
        }
    }

    /// The places that Vue tests on its way from `at` to the `end` of a text.
    [[gnu::cold]] void traceTextSearch(Position at, Position end)
    {
        constexpr size_t shown = 12;
        for (; at <= end && at < m_end; at = findAny(at + 1, m_end, u'<')) {
            const bool isMarkup = *at == u'<' && startsMarkup(at);
            const bool hasName = isMarkup && at[1] != u'!';
            const Text name = hasName ? m_reader.readName(at + (at[1] == u'/' ? 2 : 1)) : Text();
            step(isMarkup ? Note::TextEndFound : Note::TextEndMissed, spanOf(Text(at, 1)),
                 hasName ? textBetween(at, endOf(name)) : textBetween(at, m_end).substr(0, shown), name);
        }
    }

    /// Whether a complete end tag starts at the `<` at `at`.
    bool startsEndTag(Position at) const
    {
        return at + 2 < m_lastTagEnd && at[1] == u'/' && m_reader.startsName(at + 2);
    }

    /// Whether the `<` at `at` ends a text. A doctype does not.
    bool startsMarkup(Position at) const
    {
        const Text text = textBetween(at, m_end);
        return m_reader.startsName(at + 1) || startsEndTag(at) || text.starts_with(u"<!--"sv) ||
               text.starts_with(u"<!["sv);
    }

    /// Reads what starts with `<`. False if that is no markup, or an unfinished start tag, which is consumed.
    [[gnu::always_inline]] bool scanMarkup()
    {
        if (m_reader.startsName(m_at + 1)) {
            return scanStartTag();
        }
        if (startsEndTag(m_at)) {
            scanEndTag();
            return true;
        }
        return scanDeclaration();
    }

    [[gnu::noinline]] bool scanDeclaration() { return scanComment() || scanConditionalComment() || scanDoctype(); }

    bool scanComment()
    {
        const size_t close = rest().starts_with(u"<!--"sv) ? findText(rest(), u"-->") : notFound;
        if (close == notFound) {
            return false;
        }
        // In `<!-->` the two marks overlap, and Vue takes the overlap for the text.
        const auto [from, to] = std::minmax({close, size_t{4}});
        const Text text = rest().substr(from, to - from);
        const Span span = spanOf(consume(close + 3));
        advanceStep(m_options.keepsComments ? Note::Comment : Note::CommentSkipped, span, text);
        if (m_options.keepsComments) {
            m_handler.comment(text, span);
        }
        return true;
    }

    bool scanConditionalComment()
    {
        const size_t close = rest().starts_with(u"<!["sv) ? findText(rest(), u"]>") : notFound;
        if (close != notFound) {
            const Text comment = consume(close + 2);
            advanceStep(Note::ConditionalComment, spanOf(comment), comment);
        }
        return close != notFound;
    }

    bool scanDoctype()
    {
        constexpr Text opening = u"<!doctype ";
        const size_t close = startsWithIgnoringAsciiCase(rest(), opening) ? findText(rest(), u">") : notFound;
        if (close == notFound || close == opening.size()) {
            return false;
        }
        advanceStep(Note::Doctype, spanOf(consume(close + 1)));
        m_handler.doctype();
        return true;
    }

    /// Text runs to the next markup. If there is none, Vue stops at the last `<`, where it then gets stuck.
    [[gnu::always_inline]] void scanText(bool afterUnfinishedTag)
    {
        const Position firstWord = skipSpace(m_at, m_end);
        Position end = afterUnfinishedTag                        ? m_at
                       : firstWord < m_end && *firstWord == u'<' ? firstWord
                                                                 : findAnyAhead(firstWord, m_end, u'<');
        while (end < m_end && !(*end == u'<' && startsMarkup(end))) {
            const Position next = findAny(end + 1, m_end, u'<');
            if (next == m_end) {
                break;
            }
            end = next;
        }
        if (m_tracer != nullptr) [[unlikely]] {
            traceTextSearch(afterUnfinishedTag ? m_at : findAny(m_at, m_end, u'<'), end);
        }
        if (end > m_at) {
            const Text text = consume(static_cast<size_t>(end - m_at));
            advanceStep(Note::Chars, spanOf(text), text);
            m_handler.chars({text, end <= firstWord, true});
        }
    }

    [[gnu::cold]] void passOnRest()
    {
        const Text text = rest();
        step(Note::LeftoverChars, spanOf(text), text);
        m_handler.chars({text, trimmed(text).empty()});
        if (m_open.isEmpty()) {
            m_handler.problem(Code::MalformedTagAtEnd, spanOf(text), text, {});
        } else if (text.starts_with(u"<!--"sv)) {
            m_handler.problem(Code::UnclosedComment, spanOf(text.substr(0, 4)), {}, {});
        } else if (text.starts_with(u"</"sv) && m_reader.startsName(m_at + 2)) {
            const Text opening = textBetween(m_at, endOf(m_reader.readName(m_at + 2)));
            m_handler.problem(Code::UnfinishedTag, spanOf(opening), opening, {});
        }
    }

    bool scanStartTag()
    {
        const auto [tag, finished] = m_reader.readStartTag(m_at);
        const Text opening = textBetween(m_at, endOf(tag.name));
        m_at = m_text.data() + tag.span.end;
        if (m_tracer != nullptr) [[unlikely]] {
            traceStartTag(tag, finished);
        }
        if (!finished) [[unlikely]] {
            step(Note::TagAbandoned, tag.span, tag.name);
            m_handler.problem(Code::UnfinishedTag, tag.span, opening, {});
            return false;
        }
        if (m_options.knowsHtml) {
            closeImplicitlyBefore(tag);
        }
        if (!tag.unary) {
            m_open.push(tag.name, tag.traits);
        }
        step(tag.selfClosed ? Note::StartSelfClosed : tag.unary ? Note::StartVoid : Note::Start, tag.span, tag.name);
        m_handler.start(tag);
        if (isAtIgnoredNewline(tag.traits)) [[unlikely]] {
            advanceStep(Note::NewlineIgnored, spanOf(consume(1)), tag.name);
        }
        return true;
    }

    bool isAtIgnoredNewline(TagTraits traits) const
    {
        return traits.is(TagTraits::IgnoresFirstNewline) && rest().starts_with(u'\n');
    }

    void closeImplicitlyBefore(const StartTag &tag)
    {
        const EndTag end{{tag.span.end, tag.span.end}, tag.span.start, tag.span.start};
        if (tag.traits.is(TagTraits::ClosesParagraph) && m_open.innermostIs(TagTraits::Paragraph)) {
            closeInnermost(Note::EndByBlock, tag.name, end);
        }
        if (tag.traits.is(TagTraits::ClosedBySibling) && !m_open.isEmpty() && m_open.innermost().name == tag.name) {
            closeInnermost(Note::EndBySibling, tag.name, end);
        }
    }

    void closeInnermost(Note note, Text cause, const EndTag &end)
    {
        step(note, end.span, m_open.innermost().name, cause);
        m_open.pop();
        m_handler.end(end);
    }

    [[gnu::cold]] void closeUnclosed(Note note, Text cause, const EndTag &end)
    {
        const Text name = m_open.innermost().name;
        m_handler.problem(Code::UnclosedTag, openingAt(name), name, {});
        closeInnermost(note, cause, end);
    }

    void scanEndTag()
    {
        if (closesInnermostExactly()) [[likely]] {
            const Text name(m_at + 2, m_open.innermost().name.size());
            const Span span = spanOf(consume(name.size() + 3));
            advanceStep(Note::EndTagRead, span, name);
            closeInnermost(Note::End, name, {span, span.start, span.end});
        } else {
            scanOtherEndTag();
        }
    }

    bool closesInnermostExactly() const
    {
        const Text name = m_open.isEmpty() ? Text() : m_open.innermost().name;
        return !name.empty() && m_end - m_at > lengthOf(name) + 2 && m_at[name.size() + 2] == u'>' &&
               isSameWord(Text(m_at + 2, name.size()), name);
    }

    [[gnu::noinline]] void scanOtherEndTag()
    {
        const Text name = m_reader.readName(m_at + 2);
        const Position close = *endOf(name) == u'>' ? endOf(name) : findAny(endOf(name), m_end, u'>');
        const Span span = spanOf(consume(static_cast<size_t>(close + 1 - m_at)));
        advanceStep(Note::EndTagRead, span, name);
        const std::optional<size_t> outside = m_open.depthOutside(name);
        if (!outside) {
            handleStrayEndTag(name, span);
            return;
        }
        while (m_open.depth() > *outside + 1) {
            closeUnclosed(Note::EndByOuterTag, name, {span, span.start, span.start});
        }
        closeInnermost(Note::End, name, {span, span.start, span.end});
    }

    [[gnu::cold]] void handleStrayEndTag(Text name, Span span)
    {
        const bool isBreak = equalsIgnoringAsciiCase(name, u"br");
        if (!isBreak && !equalsIgnoringAsciiCase(name, u"p")) {
            step(Note::StrayEndTag, span, name);
            m_handler.problem(Code::StrayEndTag, span, name, {});
            return;
        }
        step(isBreak ? Note::BreakFromEndTag : Note::StartFromEndTag, span, name);
        m_handler.start({.name = name, .traits = TagTraits(name), .attributes = {}, .span = span, .unary = isBreak});
        m_handler.problem(Code::StrayEndTag, span, name, name);
        if (!isBreak) {
            step(Note::End, span, name, name);
            m_handler.end({span, span.end, span.end});
        }
    }

    /// The `<` of the end tag of a raw-text element, whose name need only be a prefix: `</scripts>` will do.
    Position findRawTextEnd(Text name) const
    {
        const auto sameLetter = [](char16_t a, char16_t b) { return toAsciiLower(a) == toAsciiLower(b); };
        for (Position at = m_at; (at = findAny(at, m_end, u'<')) < m_end; ++at) {
            if (m_lastTagEnd - at > lengthOf(name) + 2 && at[1] == u'/' &&
                std::equal(name.begin(), name.end(), at + 2, sameLetter)) {
                return at;
            }
        }
        return nullptr;
    }

    [[gnu::noinline]] void scanRawText()
    {
        const OpenTags::Tag tag = m_open.innermost();
        const Position close = findRawTextEnd(tag.name);
        if (close == nullptr) {
            const int here = offsetOf(m_at);
            closeInnermost(Note::EndOfUnclosedRawText, {}, {{here, here}, here, here});
            m_handler.problem(Code::UnclosedRawText, openingAt(tag.name), tag.name, {});
            return;
        }
        if (isAtIgnoredNewline(tag.traits)) [[unlikely]] {
            step(Note::NewlineIgnored, spanOf(consume(1)), tag.name);
        }
        const Text text = consume(static_cast<size_t>(close - m_at));
        step(Note::RawChars, spanOf(text), text, tag.name);
        m_handler.chars({text, trimmed(text).empty()});
        const Span span = spanOf(consume(static_cast<size_t>(findAny(close, m_end, u'>') + 1 - close)));
        closeInnermost(Note::End, tag.name, {span, span.start, span.end});
    }

    Text m_text;
    Position m_at;
    Position m_end;
    /// Just past the last `>`, so that asking whether one follows needs no search.
    Position m_lastTagEnd;
    const ScanOptions &m_options;
    TagReader m_reader;
    OpenTags m_open;
    ScanHandler &m_handler;
    Tracer *m_tracer;
};

} // namespace

void scan(Text text, const ScanOptions &options, Arena &arena, ScanHandler &handler, Tracer *tracer)
{
    Scanner(text, options, arena, handler, tracer).run();
}

} // namespace vuescope::vue2
