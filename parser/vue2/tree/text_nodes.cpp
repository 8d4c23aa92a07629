#include "parser/vue2/tree/text_nodes.h"

#include "parser/text/search.h"
#include "parser/vue2/tree/filters.h"
#include "parser/vue2/tree/interpolation.h"

namespace vuescope::vue2 {
namespace {

/// Condensing knows only HTML's white space, so a no-break space survives it.
bool isHtmlSpace(char16_t c) { return c == u' ' || c == u'\n' || c == u'\t' || c == u'\r' || c == u'\f'; }

Text condensed(Text text, Arena &arena)
{
    TextBuilder out(text.size());
    for (size_t at = 0; at < text.size();) {
        const size_t wordEnd = skipWhile(text, at, [](char16_t c) { return !isHtmlSpace(c); });
        out << text.substr(at, wordEnd - at) << (wordEnd < text.size() ? u" "sv : u""sv);
        at = skipWhile(text, wordEnd, isHtmlSpace);
    }
    return out.view() == text ? text : arena.keep(out.view());
}

/// The rule that drops this white space between tags, if any does.
std::optional<Note> ruleAgainstSpace(const Options &options, const Element &parent, Text space)
{
    if (parent.children.empty()) {
        return Note::LeadingSpaceDropped;
    }
    if (options.whitespace == WhitespaceMode::Condense && containsAny(space, u'\n', u'\r')) {
        return Note::LineBreakDropped;
    }
    if (options.whitespace == WhitespaceMode::Unset && !options.preserveWhitespace) {
        return Note::SpaceNotPreserved;
    }
    return std::nullopt;
}

void reportUnmatchedDelimiter(Context &context, const TextNode &node, const InterpolationFinder &finder)
{
    const Text open = finder.firstUnmatched();
    const bool closeFollows = findText(textBetween(endOf(open), endOf(node.text)), finder.closeDelimiter()) != notFound;
    context.report(Code::UnclosedInterpolation, locatorFor(context.source, node).locate(open), open,
                   closeFollows ? Text() : finder.closeDelimiter());
}

[[gnu::noinline]] void findInterpolations(Context &context, TextNode &node)
{
    Arena &arena = context.arena;
    InterpolationFinder finder(node.text, context.options);
    const char16_t *literalStart = node.text.data();
    const auto addLiteralUpTo = [&](const char16_t *end) {
        if (literalStart < end) {
            node.tokens.append(arena, {textBetween(literalStart, end), std::nullopt});
        }
    };
    while (const std::optional<Interpolation> found = finder.next()) {
        addLiteralUpTo(found->whole.data());
        const Text expression = trimmed(found->inner);
        const TextToken &token = node.tokens.append(arena, {expression, withFiltersApplied(expression, arena)});
        if (!isViewInto(*token.binding, expression)) {
            context.step(Note::FiltersApplied, node.parent, node.span, expression, *token.binding);
        }
        literalStart = endOf(found->whole);
    }
    if (!node.tokens.empty()) {
        addLiteralUpTo(endOf(node.text));
        node.type = NodeType::Expression;
        context.tree.interpolations.append(arena, &node);
    }
    if (!finder.firstUnmatched().empty() && !node.parent->traits.is(TagTraits::ScriptOrStyle)) {
        reportUnmatchedDelimiter(context, node, finder);
    }
}

/// The text as its node holds it: with entities decoded, and condensed if the options ask for that.
[[gnu::noinline]] Text cooked(Context &context, const Element &parent, Text raw, EntitySet entities)
{
    Text text = raw;
    if (entities != EntitySet::None) {
        TextBuilder decoded(raw.size());
        decodeEntities(raw, entities, decoded);
        if (decoded.view() != raw) {
            text = context.arena.keep(decoded.view());
            context.step(Note::EntitiesDecoded, &parent, context.source.spanOf(raw), text);
        }
    }
    if (!context.tree.state.inPre && context.options.whitespace == WhitespaceMode::Condense) {
        const Text loose = std::exchange(text, condensed(text, context.arena));
        if (text.data() != loose.data()) {
            context.step(Note::SpaceCondensed, &parent, context.source.spanOf(raw), text);
        }
    }
    return text;
}

} // namespace

void addText(Context &context, Element &parent, const Chars &chars)
{
    const ParserState &state = context.tree.state;
    const Span span = context.source.spanOf(chars.text);
    const bool betweenTags = chars.blank && !state.inPre;
    if (const std::optional<Note> rule =
            betweenTags ? ruleAgainstSpace(context.options, parent, chars.text) : std::nullopt) {
        context.step(*rule, &parent, span, parent.tag);
        return;
    }
    if (!betweenTags && chars.text.empty()) {
        return;
    }
    const bool decodes = !chars.blank && containsAny(chars.text, u'&') && !parent.traits.is(TagTraits::ScriptOrStyle);
    const EntitySet entities = decodes ? EntitySet::All : EntitySet::None;
    const Text text = betweenTags ? u" "sv : cooked(context, parent, chars.text, entities);
    const bool singleSpace = text == u" "sv;
    if (singleSpace && !parent.children.empty() && isSingleSpace(*parent.children.back())) {
        context.step(Note::SecondSpaceDropped, &parent, span);
        return;
    }
    auto *const node = context.createNode<TextNode>(NodeType::PlainText, span, &parent);
    node->text = text;
    node->entities = entities;
    node->hasVueRange = chars.hasVueRange;
    if (!singleSpace && !state.inVPre) {
        findInterpolations(context, *node);
    }
    parent.children.append(context.arena, node);
    if (betweenTags) {
        context.step(Note::SpaceKept, node, span, parent.tag);
    } else {
        context.step(node->tokens.empty() ? Note::TextAdded : Note::InterpolationAdded, node, span, text, parent.tag);
    }
}

void addComment(Context &context, Element &parent, Text text, Span span)
{
    auto *const node = context.createNode<TextNode>(NodeType::PlainText, span, &parent);
    node->text = text;
    node->isComment = true;
    parent.children.append(context.arena, node);
    context.step(Note::CommentAdded, node, span, parent.tag);
}

} // namespace vuescope::vue2
