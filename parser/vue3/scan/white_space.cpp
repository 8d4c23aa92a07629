#include "parser/text/search.h"
#include "parser/vue3/scan/builder.h"

namespace vuescope::vue3 {
namespace {

Text withLineFeeds(Text text, Arena &arena)
{
    if (!containsAny(text, u'\r')) {
        return text;
    }
    return arena.keep(viewOf(toQString(text).replace("\r\n", "\n")));
}

/// A blank text goes at an edge, beside a comment, and between elements that are on different lines.
bool isRemoved(const Leaf &blank, const Node *previous, const Node *next, bool condenses)
{
    if (previous == nullptr || next == nullptr) {
        return true;
    }
    if (!condenses || previous->type == NodeType::Interpolation || next->type == NodeType::Interpolation) {
        return false;
    }
    return previous->type == NodeType::Comment || next->type == NodeType::Comment || blank.content.starts_with(u'\n') ||
           containsAny(blank.content, u'\n', u'\r');
}

} // namespace

Text condensed(Text text, Arena &arena)
{
    const auto isOtherSpace = [](char16_t c) { return c != u' ' && isMarkupSpace(c); };
    const auto *const change = std::adjacent_find(text.begin(), text.end(), [&](char16_t a, char16_t b) {
        return a <= u' ' && (isOtherSpace(a) || (a == u' ' && b == u' '));
    });
    if (change == text.end() && (text.empty() || !isOtherSpace(text.back()))) {
        return text;
    }
    auto *const units = arena.allocate<char16_t>(text.size());
    char16_t *end = units;
    for (const char16_t unit : text) {
        if (!isMarkupSpace(unit)) {
            *end++ = unit;
        } else if (end == units || end[-1] != u' ') {
            *end++ = u' ';
        }
    }
    return textBetween(units, end);
}

size_t condenseChildren(Context &context, std::span<Node *> children)
{
    const bool condenses = context.options.whitespace != WhitespaceMode::Preserve;
    size_t kept = 0;
    for (size_t index = 0; index < children.size(); ++index) {
        // A gap marks what has been moved, in case a step stops the parser.
        Node *const child = std::exchange(children[index], nullptr);
        Leaf *const text = child->type == NodeType::Characters ? static_cast<Leaf *>(child) : nullptr;
        const bool isInPre = context.tree.state.inPre > 0;
        if (text != nullptr && text->isBlank && !isInPre &&
            isRemoved(*text, kept > 0 ? children[kept - 1] : nullptr,
                      index + 1 < children.size() ? children[index + 1] : nullptr, condenses)) {
            context.step(Note::SpaceRemoved, text->span, NodeId::None, text->content);
            continue;
        }
        children[kept++] = child;
        if (text == nullptr) {
            continue;
        }
        const Text before = text->content;
        text->content = isInPre         ? withLineFeeds(before, context.arena)
                        : text->isBlank ? u" "sv
                        : condenses     ? condensed(before, context.arena)
                                        : before;
        if (context.tracer != nullptr && text->content != before) {
            context.step(Note::SpaceCondensed, text->span, text->id, text->content);
        }
    }
    return kept;
}

} // namespace vuescope::vue3
