#include "parser/vue2/tree/static_style.h"

#include "parser/text/javascript.h"

namespace vuescope::vue2 {
namespace {

/// The value runs from the first colon that is not last on its line, to the end of that line.
void addDeclaration(Text text, std::vector<StyleDeclaration> &declarations)
{
    for (size_t colon = text.find(u':'); colon != notFound; colon = text.find(u':', colon + 1)) {
        const size_t lineEnd = skipWhile(text, colon + 1, [](char16_t c) { return !isLineTerminator(c); });
        if (lineEnd > colon + 1) {
            declarations.push_back(
                {trimmed(text.substr(0, colon)), trimmed(text.substr(colon + 1, lineEnd - colon - 1))});
            return;
        }
    }
}

} // namespace

std::vector<StyleDeclaration> parseStaticStyle(Text style)
{
    std::vector<StyleDeclaration> declarations;
    size_t start = 0;
    size_t nextParenthesis = 0;
    for (size_t at = style.find(u';'); at != notFound; at = style.find(u';', at + 1)) {
        if (nextParenthesis <= at) {
            nextParenthesis = style.find_first_of(u"()", at);
        }
        // A semicolon before a closing parenthesis is taken to be inside `url(…)`.
        if (unitAt(style, nextParenthesis) != u')') {
            addDeclaration(style.substr(start, at - start), declarations);
            start = at + 1;
        }
    }
    addDeclaration(style.substr(start), declarations);

    std::vector<StyleDeclaration> distinct;
    forEachObjectKey(
        std::span(declarations), [](const StyleDeclaration &declaration) { return declaration.property; },
        [&](std::span<StyleDeclaration> repeats) { distinct.push_back(repeats.back()); });
    return distinct;
}

} // namespace vuescope::vue2
