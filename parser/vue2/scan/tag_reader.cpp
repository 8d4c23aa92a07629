#include "parser/vue2/scan/tag_reader.h"

namespace vuescope::vue2 {
namespace {

/// The letters beyond ASCII that HTML allows in the name of a custom element, within one UTF-16 unit.
[[gnu::noinline]] bool isWideNameCharacter(char16_t c)
{
    constexpr std::pair<char16_t, char16_t> ranges[] = {
        {0xB7, 0xB7},     {0xC0, 0xD6},     {0xD8, 0xF6},     {0xF8, 0x37D},    {0x37F, 0x1FFF},  {0x200C, 0x200D},
        {0x203F, 0x2040}, {0x2070, 0x218F}, {0x2C00, 0x2FEF}, {0x3001, 0xD7FF}, {0xF900, 0xFDCF}, {0xFDF0, 0xFFFD}};
    return std::ranges::any_of(ranges, [c](auto range) { return c >= range.first && c <= range.second; });
}

bool endsAttributeName(char16_t c)
{
    return isSpace(c) || isQuote(c) || c == u'<' || c == u'>' || c == u'/' || c == u'=';
}

bool endsUnquotedValue(char16_t c) { return c == u'`' || (c != u'/' && endsAttributeName(c)); }

} // namespace

[[gnu::always_inline]] inline TagReader::Position TagReader::skipNamePart(Position at) const
{
    for (;; ++at) {
        at = findAhead(at, m_end, [](auto lanes) {
            return !either(lanes.folded().within(u'a', u'z'), lanes.within(u'0', u'9'), lanes.within(u'-', u'.'),
                           lanes.anyOf(u'_'));
        });
        if (at == m_end || *at <= u'~' || !isWideNameCharacter(*at)) [[likely]] {
            return at;
        }
    }
}

Text TagReader::readName(Position at) const
{
    Position end = skipNamePart(at);
    if (end < m_end && *end == u':' && startsName(end + 1)) [[unlikely]] {
        end = skipNamePart(end + 1);
    }
    return textBetween(at, end);
}

/// Stops at a `[` too, if asked to.
TagReader::Position TagReader::skipAttributeName(Position at, bool stopsAtBracket) const
{
    for (;; ++at) {
        at = findAhead(at, m_end, [](auto lanes) {
            return either(!lanes.within(u'!', u'~'), lanes.within(u'<', u'>'), lanes.anyOf(u'"', u'\'', u'/', u'['));
        });
        if (at == m_end || *at == u'=' || endsAttributeName(*at) || (stopsAtBracket && *at == u'[')) {
            return at;
        }
    }
}

/// Skips a prefix such as `:[name]`, between whose brackets anything but `=` may stand. Stays put if there is none.
[[gnu::noinline]] TagReader::Position TagReader::skipDynamicArgument(Position at)
{
    const Text rest = textBetween(at, m_end);
    size_t bracket = 1;
    if (rest.starts_with(u"v-"sv)) {
        const size_t colon = skipWhile(rest, 2, [](char16_t c) { return isWordCharacter(c) || c == u'-'; });
        if (colon == 2 || unitAt(rest, colon) != u':') {
            return at;
        }
        bracket = colon + 1;
    }
    if (unitAt(rest, bracket) != u'[' || (bracket == 1 && rest[0] != u':' && rest[0] != u'@' && rest[0] != u'#')) {
        return at;
    }
    if (bracket + 1 >= rest.size() || rest[bracket + 1] == u'=') {
        return at;
    }
    const Position close = findAny(std::max(at + bracket + 2, m_noBracketBefore), m_end, u']', u'=');
    if (close < m_end && *close == u']') {
        return close + 1;
    }
    m_noBracketBefore = close;
    return at;
}

std::optional<TagReader::Value> TagReader::readQuotedValue(Text name, Position at, char16_t quote) const
{
    // An entity has a semicolon, and a filter a bar. Braces mean nothing in a binding, where they are common.
    const char16_t brace = name.front() == u':' ? u'|' : u'{';
    const auto [close, mayHoldMarkup] = findAheadNoting(
        at + 1, m_end, [=](auto lanes) { return lanes.anyOf(quote); },
        [=](auto lanes) { return lanes.anyOf(u';', u'|', brace); });
    if (close == m_end) [[unlikely]] {
        return std::nullopt;
    }
    // Vue swallows any number of closing quotes.
    Position end = close + 1;
    while (end < m_end && *end == quote) [[unlikely]] {
        ++end;
    }
    return Value{textBetween(at + 1, close), end, mayHoldMarkup};
}

[[gnu::noinline]] std::optional<TagReader::Value> TagReader::readOtherValue(Text name) const
{
    const Position equals = skipSpace(endOf(name), m_end);
    const Position at = equals < m_end && *equals == u'=' ? skipSpace(equals + 1, m_end) : m_end;
    if (at < m_end && isQuote(*at)) {
        return readQuotedValue(name, at, *at);
    }
    const Position end = std::find_if(at, m_end, endsUnquotedValue);
    return end > at ? std::optional(Value{textBetween(at, end), end, true}) : std::nullopt;
}

[[gnu::noinline]] void TagReader::decodeValue(Attribute &attribute, Text tagName)
{
    const bool newlines =
        tagName == u"a"sv && attribute.name == u"href"sv ? m_options.decodesNewlinesInHref : m_options.decodesNewlines;
    attribute.entities = newlines ? EntitySet::AttributeWithNewlines : EntitySet::Attribute;

    TextBuilder decoded(attribute.value.size());
    decodeEntities(attribute.value, attribute.entities, decoded);
    if (decoded.size() != attribute.value.size()) {
        attribute.value = m_arena.keep(decoded.view());
    }
}

/// Returns the end of the attribute at `at`, or `at` itself where none starts there.
TagReader::Position TagReader::readAttribute(Position at, StartTag &tag)
{
    Position afterArgument = at;
    Position end = skipAttributeName(at, true);
    if (end < m_end && *end == u'[') [[unlikely]] {
        afterArgument = skipDynamicArgument(at);
        end = skipAttributeName(afterArgument, false);
        tag.hasDynamicArgument = tag.hasDynamicArgument || afterArgument != at;
    }
    if (end == at) [[unlikely]] {
        return at;
    }
    const Text name = textBetween(at, end);
    Value value{.text = textBetween(end, end), .end = end};
    if (hasPrefix(textBetween(end, m_end), u"=\""sv)) [[likely]] {
        value = readQuotedValue(name, end + 1, u'"').value_or(value);
    } else {
        value = readOtherValue(name).value_or(value);
    }
    Attribute &attribute =
        m_attributes.append(m_arena, {.name = name,
                                      .value = value.text,
                                      .span = {offsetOf(at), offsetOf(value.end)},
                                      .valueSpan = {offsetOf(value.text.data()), offsetOf(endOf(value.text))},
                                      .known = knownName(name),
                                      .mayHoldMarkup = value.mayHoldMarkup || m_options.hasOwnDelimiters,
                                      .hasDynamicArgument = afterArgument != at});
    if (value.mayHoldMarkup && containsAny(value.text, u'&')) [[unlikely]] {
        decodeValue(attribute, tag.name);
    }
    return value.end;
}

[[gnu::flatten]] TagReader::Result TagReader::readStartTag(Position at)
{
    Result result;
    StartTag &tag = result.tag;
    tag.name = readName(at + 1);
    tag.traits = TagTraits(tag.name);
    m_attributes.truncate(0);
    Position end = endOf(tag.name);
    while (end < m_end) {
        const Position next = skipSpace(end, m_end);
        if (next == m_end) {
            break;
        }
        tag.selfClosed = *next == u'/' && next + 1 < m_end && next[1] == u'>';
        if (*next == u'>' || tag.selfClosed) {
            end = next + (tag.selfClosed ? 2 : 1);
            result.finished = true;
            break;
        }
        const Position attributeEnd = readAttribute(next, tag);
        if (attributeEnd == next) {
            break;
        }

        end = attributeEnd;
    }
    tag.attributes = m_attributes;
    tag.span = {offsetOf(at), offsetOf(end)};
    tag.unary = tag.selfClosed || (m_options.knowsHtml && tag.traits.is(TagTraits::Void));
    return result;
}

} // namespace vuescope::vue2
