#include "parser/text/entities.h"
#include "parser/text/search.h"
#include "parser/text/word_table.h"
#include "parser/vue3/scan/scanner.h"

namespace vuescope::vue3 {
namespace {

constexpr bool endsName(char16_t c) { return c == u'/' || c == u'>' || c == u'=' || isMarkupSpace(c); }

/// The first unit that ends a name or is one of `others`. It may stop at a control character too.
template <typename... Units>
[[gnu::always_inline]] inline const char16_t *findInName(const char16_t *from, const char16_t *end, Units... others)
{
    for (;; ++from) {
        from = findAhead(from, end, [=](auto lanes) {
            return either(lanes.within(u'\t', u' '), lanes.anyOf(u'/', u'>', others...));
        });
        if (from == end || *from >= u' ' || isMarkupSpace(*from)) [[likely]] {
            return from;
        }
    }
}

DirectiveKind directiveNamed(Text name)
{
    static constexpr auto kinds = [] {
        using enum DirectiveKind;
        WordTable<DirectiveKind, 32> table;
        const std::pair<Text, DirectiveKind> names[] = {
            {u"bind", Bind},      {u"on", On},     {u"slot", Slot},        {u"if", If},
            {u"else-if", ElseIf}, {u"else", Else}, {u"for", For},          {u"model", Model},
            {u"show", Show},      {u"html", Html}, {u"text", TextContent}, {u"cloak", Cloak},
            {u"once", Once},      {u"memo", Memo}, {u"pre", Pre},          {u"is", Is}};
        for (const auto &[word, kind] : names) {
            table[word] = kind;
        }
        return table;
    }();
    return kinds.find(name);
}

Expression::Mode modeOf(DirectiveKind kind, Text value)
{
    switch (kind) {
    case DirectiveKind::For: return Expression::Mode::Unparsed;
    case DirectiveKind::Slot: return Expression::Mode::Parameters;
    case DirectiveKind::On: return containsAny(value, u';') ? Expression::Mode::Statements : Expression::Mode::Value;
    default: return Expression::Mode::Value;
    }
}

constexpr Text rawTextTags[] = {u"script", u"style", u"title", u"textarea"};

/// Whether `name` is the start of `tag`. Only from its third letter on may it have capitals.
bool beginsLike(Text name, Text tag)
{
    return name.size() <= tag.size() && tag.starts_with(name.substr(0, 2)) &&
           std::ranges::equal(name, tag.substr(0, name.size()), [](char16_t a, char16_t b) { return (a | 0x20) == b; });
}

} // namespace

/// Returns whether the name is, or may yet become, that of an element with raw text.
bool Scanner::beginRawText(Text name)
{
    if (m_builder.isAtBlockLevel()) {
        if (name != u"template") {
            m_rawTag = name;
            m_rawTextIsLive = false;
            m_state.inRawText = true;
        }
        return true;
    }
    if ((name.front() != u's' && name.front() != u't') || m_builder.isInForeignContent()) [[likely]] {
        return false;
    }
    const Text *const tag = std::ranges::find_if(rawTextTags, [name](Text each) { return beginsLike(name, each); });
    if (tag != std::end(rawTextTags) && tag->size() == name.size()) {
        m_rawTag = *tag;
        m_rawTextIsLive = tag->front() == u't';
        m_state.inRawText = true;
    }
    return tag != std::end(rawTextTags);
}

void Scanner::readStartTag()
{
    const Position start = m_at;
    m_at = findInName(start + 1, m_end);
    const Text name = textBetween(start + 1, m_at);
    const bool wasRaw = m_state.inRawText;
    const bool mayBeRaw = beginRawText(name);
    if (m_at == m_end) [[unlikely]] {
        // From its second letter on, Vue takes the name for that of the raw element that it may become.
        m_state.inRawText = wasRaw || (mayBeRaw && name.size() > 1 && !m_builder.isAtBlockLevel());
        m_context.step(Note::Skipped, spanOf(start, m_end), NodeId::None, restFrom(start));
        mayBeRaw ? addText(name.data(), m_end, false) : reportEarlyEnd(9, start);
        return;
    }
    m_attributes.clear();
    m_names.truncate(0);
    m_startsVPre = false;
    if (!readAttributes(m_builder.beginElement(name))) [[unlikely]] {
        reportEarlyEnd(9, start);
    }
}

bool Scanner::readAttributes(Element &element)
{
    for (;;) {
        m_at += peek(m_at) == u' ' ? 1 : 0;
        if (peek(m_at) <= u' ') {
            m_at = findAhead(m_at, m_end, [](auto lanes) { return !lanes.anyOf(u' ', u'\n', u'\t', u'\r', u'\f'); });
        }
        if (m_at == m_end) {
            return false;
        }
        if (*m_at == u'>') {
            finishTag(element, m_at + 1, m_at + 1);
            m_readsRawText = m_state.inRawText;
            return true;
        }
        if (*m_at == u'/') {
            if (peek(m_at + 1) != u'>') {
                m_context.report(Code::MisplacedCharacter, 22, spanOf(m_at, m_at + 1), u"/");
            }
            m_at = std::find_if_not(m_at + 1, m_end, isMarkupSpace);
            if (m_at == m_end) {
                m_builder.addLastCharacter();
            } else if (*m_at == u'>') {
                element.isSelfClosing = true;
                m_state.inRawText = false;
                finishTag(element, m_at + 1, m_at + 1);
                return true;
            }
        } else if (*m_at == u'<' && peek(m_at + 1) == u'/') {
            finishTag(element, m_at, std::min(findAny(m_at, m_end, u'>') + 1, m_end));
            return true;
        } else if (!readAttribute(element)) {
            return false;
        }
    }
}

void Scanner::finishTag(Element &element, Position end, Position vueEnd)
{
    const auto count = static_cast<size_t>(m_attributes.size());
    element.attributes = {m_context.arena.allocate<Attribute>(count), count};
    std::uninitialized_copy(m_attributes.begin(), m_attributes.end(), element.attributes.begin());
    m_at = end;
    m_builder.finishStartTag(element, m_startsVPre, spanOf(end, end).start, spanOf(vueEnd, vueEnd).start);
}

/// After an attribute without a value, the next starts at once, whatever it starts with.
bool Scanner::readAttribute(Element &element)
{
    if (*m_at == u'=') [[unlikely]] {
        m_context.report(Code::MisplacedCharacter, 19, spanOf(m_at, m_at + 1), u"=");
    }
    for (;;) {
        const Position start = m_at;
        Attribute attribute{.name = {}, .value = {}, .span = {}, .valueSpan = {}, .element = element.id};
        const char16_t first = *start;
        const bool isDirective = first == u':' || first == u'@' || first == u'#' || first == u'.' ||
                                 (first == u'v' && peek(start + 1) == u'-');
        isDirective ? readDirectiveName(attribute, element) : readPlainName();
        if (m_at == m_end) {
            return false;
        }
        const Text written = textBetween(start, m_at);
        attribute.name = attribute.name.empty() ? written : attribute.name;
        attribute.span = m_builder.spanOf(written);
        if (m_names.contains(written)) [[unlikely]] {
            m_context.report(Code::DuplicateAttribute, 2, attribute.span, written);
        }
        m_at = *m_at == u'=' ? m_at : std::find_if_not(m_at, m_end, isMarkupSpace);
        if (m_at == m_end || (*m_at == u'=' && !readValue(attribute))) {
            return false;
        }
        finishAttribute(attribute, element);
        if (attribute.hasValue || *m_at == u'/' || *m_at == u'>') {
            return true;
        }
    }
}

void Scanner::readPlainName()
{
    while ((m_at = findInName(m_at + 1, m_end, u'=', u'"', u'\'', u'<')) < m_end && !endsName(*m_at)) {
        m_context.report(Code::MisplacedCharacter, 17, spanOf(m_at, m_at + 1), Text(m_at, 1));
    }
}

void Scanner::readDirectiveName(Attribute &attribute, Element &element)
{
    const Position start = m_at++;
    const bool isShorthand = *start != u'v';
    m_at = isShorthand ? m_at : findInName(m_at, m_end, u'=', u':', u'.');
    if (!isShorthand && m_at == m_end) {
        return;
    }
    Directive &directive = *m_context.arena.create<Directive>();
    directive.name = !isShorthand     ? textBetween(start + 2, m_at)
                     : *start == u'@' ? u"on"sv
                     : *start == u'#' ? u"slot"sv
                                      : u"bind"sv;
    directive.kind = !isShorthand     ? directiveNamed(directive.name)
                     : *start == u'@' ? DirectiveKind::On
                     : *start == u'#' ? DirectiveKind::Slot
                                      : DirectiveKind::Bind;
    directive.isPropShorthand = *start == u'.';
    const bool wasInVPre = m_state.inVPre;
    if (directive.name.empty() && !wasInVPre) [[unlikely]] {
        m_context.report(Code::MalformedDirective, 26, spanOf(start, m_at), u"v-");
        attribute.name = textBetween(start, m_at);
    }
    if (isShorthand || *m_at == u':') {
        m_at += isShorthand ? 0 : 1;
        readArgument(directive);
    }
    readModifiers(directive);
    if (wasInVPre) {
        return;
    }
    attribute.directive = &directive;
    attribute.isPlain = directive.name.empty();
    if (directive.kind == DirectiveKind::Pre) [[unlikely]] {
        beginVPre(element);
    }
}

void Scanner::readArgument(Directive &directive)
{
    const Position start = m_at;
    Position end = nullptr;
    while (end == nullptr && peek(m_at = findInName(m_at, m_end, u'=', u'[', u'.')) == u'[') {
        m_at = findInName(m_at, m_end, u'=', u']');
        if (m_at < m_end && *m_at != u']') {
            m_context.report(Code::MalformedDirective, 27, spanOf(start, m_at), textBetween(start, m_at));
            end = m_at + 1;
        }
    }
    const Text argument = textBetween(start, end != nullptr ? end : m_at);
    if (!argument.empty() && m_at < m_end && !m_state.inVPre) {
        const bool isDynamic = argument.front() == u'[';
        directive.argument = m_builder.makeExpression(isDynamic ? argument.substr(1, argument.size() - 2) : argument,
                                                      m_builder.spanOf(argument),
                                                      isDynamic ? Expression::Mode::Value : Expression::Mode::Static);
    }
}

void Scanner::readModifiers(Directive &directive)
{
    const Position first = m_at;
    while (peek(m_at) == u'.') {
        const Position start = m_at + 1;
        m_at = findInName(start, m_end, u'=', u'.');
        if (directive.kind != DirectiveKind::Slot) {
            directive.modifiers.append(m_context.arena, textBetween(start, m_at));
        }
    }
    // The name of a slot may have dots.
    if (Expression *const name = directive.argument;
        m_at > first && directive.kind == DirectiveKind::Slot && name != nullptr) {
        name->content = name->isStatic() ? textBetween(name->content.data(), m_at)
                                         : m_context.arena.join({name->content, textBetween(first, m_at)});
        name->span.end = spanOf(m_at, m_at).end;
    }
}

/// The directives that stand before `v-pre` become plain attributes.
void Scanner::beginVPre(Element &element)
{
    m_state.inVPre = m_startsVPre = true;
    element.directives = 0;
    for (Attribute &earlier : m_attributes) {
        earlier.directive = earlier.isPlain ? earlier.directive : nullptr;
        earlier.isPlain = true;
    }
}

bool Scanner::readValue(Attribute &attribute)
{
    Position start = isQuote(peek(m_at + 1)) ? m_at + 1 : std::find_if_not(m_at + 1, m_end, isMarkupSpace);
    const char16_t quote = peek(start);
    attribute.isQuoted = isQuote(quote);
    bool hasEntities = false;
    if (attribute.isQuoted) [[likely]] {
        m_at = findAnyAhead(++start, m_end, quote, u'&');
        hasEntities = peek(m_at) == u'&';
        m_at = hasEntities ? findAnyAhead(m_at, m_end, quote) : m_at;
    } else {
        for (m_at = start; m_at < m_end && *m_at != u'>' && !isMarkupSpace(*m_at); ++m_at) {
            hasEntities = hasEntities || *m_at == u'&';
            if (u"\"'<=`"sv.contains(*m_at)) {
                m_context.report(Code::MisplacedCharacter, 18, spanOf(m_at, m_at + 1), Text(m_at, 1));
            }
        }
    }
    if (m_at == m_end) {
        return false;
    }
    attribute.hasValue = true;
    attribute.value = textBetween(start, m_at);
    attribute.valueSpan = m_builder.spanOf(attribute.value);
    m_at += attribute.isQuoted ? 1 : 0;
    attribute.span.end = spanOf(m_at, m_at).end;
    if (hasEntities && mayHaveEntity(attribute.value)) {
        TextBuilder decoded;
        decodeEntities(attribute.value, EntitySet::AllInAttribute, decoded);
        attribute.value = m_context.arena.keep(decoded.view());
    }
    return true;
}

void Scanner::finishAttribute(Attribute &attribute, Element &element)
{
    Directive *const directive = attribute.isPlain ? nullptr : attribute.directive;
    if (directive != nullptr && attribute.hasValue) {
        const Expression::Mode mode = modeOf(directive->kind, attribute.value);
        directive->expression = m_builder.makeExpression(attribute.value, attribute.valueSpan, mode);
        directive->loop = mode == Expression::Mode::Unparsed
                              ? readForClause(m_builder, m_context.arena, *directive->expression)
                              : nullptr;
    } else if (attribute.hasValue) {
        attribute.value = isSameWord(attribute.name, u"class") ? trimmed(condensed(attribute.value, m_context.arena))
                                                               : attribute.value;
        if (!attribute.isQuoted && attribute.value.empty()) [[unlikely]] {
            m_context.report(Code::MissingValue, 13, attribute.span, attribute.name);
        }
        if (m_builder.isAtBlockLevel() && element.tag == u"template" && attribute.name == u"lang" &&
            !attribute.value.empty() && attribute.value != u"html") {
            m_rawTag = element.tag;
            m_rawTextIsLive = false;
            m_state.inRawText = true;
        }
    }
    if (directive == nullptr || directive->kind != DirectiveKind::Pre) [[likely]] {
        element.directives |= directive != nullptr ? bitOf(directive->kind) : 0;
        m_names.push(attribute.name);
        m_attributes.push_back(attribute);
    }
    m_context.step(directive != nullptr ? Note::Directive : Note::Attribute, attribute.span, NodeId::None,
                   attribute.name, directive != nullptr ? directive->name : attribute.value);
}

} // namespace vuescope::vue3
