#include "parser/text/javascript.h"
#include "parser/vue3/transform/lowering.h"

namespace vuescope::vue3 {
namespace {

/// Where the string that starts at `start` ends, or notFound.
size_t endOfString(Text css, size_t start)
{
    for (size_t at = start + 1; at < css.size(); at += css[at] == u'\\' ? 2U : 1U) {
        if (css[at] == css[start]) {
            return at + 1;
        }
    }
    return notFound;
}

Text withoutComments(Text css, Arena &arena)
{
    const size_t lastClose = css.rfind(u"*/");
    if (lastClose == notFound) {
        return css;
    }
    TextBuilder out;
    // A quote without a partner means nothing, and neither does any later one of its kind.
    std::u16string unpaired;
    for (size_t at = 0; at < css.size();) {
        if (css.substr(at).starts_with(u"/*") && at + 2 <= lastClose) {
            at = css.find(u"*/", at + 2) + 2;
            continue;
        }
        size_t end = isQuote(css[at]) && unpaired.find(css[at]) == notFound ? endOfString(css, at)
                                                                            : at + (css[at] == u'\\' ? 2 : 1);
        if (end == notFound) {
            unpaired += css[at];
            end = at + 1;
        }
        out << css.substr(at, end - at);
        at = end;
    }
    return arena.keep(out.view());
}

} // namespace

void bindStaticStyle(Workshop &shop, Element &element)
{
    const auto style = std::ranges::find_if(element.attributes, [](const Attribute &each) {
        return each.isPlain && each.hasValue && isSameWord(each.name, u"style");
    });
    if (style == element.attributes.end()) {
        return;
    }
    const Text css = withoutComments(style->value, shop.arena);
    std::vector<std::pair<Text, Text>> declarations;
    for (size_t start = 0, end = 0, parenthesis = 0; start < css.size(); start = ++end) {
        // A semicolon does not count if the next parenthesis is a closing one.
        while ((end = std::min(css.find(u';', end), css.size())) < css.size() &&
               unitAt(css, parenthesis = parenthesis > end ? parenthesis : css.find_first_of(u"()", end)) == u')') {
            ++end;
        }
        const Text declaration = css.substr(start, end - start);
        if (const size_t colon = declaration.find(u':'); colon != notFound && colon + 1 < declaration.size()) {
            declarations.emplace_back(trimmed(declaration.substr(0, colon)), trimmed(declaration.substr(colon + 1)));
        }
    }
    TextBuilder json;
    json << u'{';
    forEachObjectKey(
        std::span(declarations), [](const auto &each) { return each.first; },
        [&](auto repeats) { json << Quoted{repeats.back().first} << u':' << Quoted{repeats.back().second} << u','; });
    json.dropTrailing(u',');

    Directive &binding = *(style->directive = shop.make<Directive>());
    binding.kind = DirectiveKind::Bind;
    binding.key = shop.literal(style->name);
    binding.value =
        shop.snippet(shop.arena.keep((json << u'}').view()), Snippet::Form::Simple, Constancy::Stringifiable);
    binding.value->owner = &*style;
    element.directives |= bitOf(DirectiveKind::Bind);
    shop.context.step(Note::Style, style->span, element.id, binding.value->text);
}

} // namespace vuescope::vue3
