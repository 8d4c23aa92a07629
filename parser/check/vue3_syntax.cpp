#include "parser/check/vue3_syntax.h"

#include "parser/text/js_lexer.h"

namespace vuescope {
namespace {

bool endsValue(const JsToken &token)
{
    return token.kind == JsToken::Kind::String || token.kind == JsToken::Kind::Number || token.is(u")") ||
           token.is(u"]") || token.is(u"}") || (token.kind == JsToken::Kind::Name && !isReservedWord(token.text));
}

/// The first `a as T`, `a!` or `(a: T`, none of which JavaScript has. `isParameters`: the code is a parameter list.
Text findTypeScript(Text code, bool isParameters)
{
    const std::vector<JsToken> tokens = jsTokens(code);
    const auto at = [&](size_t index) { return index < tokens.size() ? tokens[index] : JsToken(); };
    int depth = 0;
    for (size_t i = 0; i + 1 < tokens.size(); ++i) {
        const JsToken &value = tokens[i];
        const JsToken &mark = tokens[i + 1];
        depth += value.is(u"{") || value.is(u"[") ? 1 : value.is(u"}") || value.is(u"]") ? -1 : 0;
        if (!endsValue(value)) {
            continue;
        }
        const bool typeFollows = at(i + 2).kind == JsToken::Kind::Name || at(i + 2).is(u"{") || at(i + 2).is(u"[");
        const bool cast = mark.is(u"as") || mark.is(u"satisfies");
        const bool annotation = mark.is(u":") && (at(i - 1).is(u"(") || (isParameters && depth == 0));
        if (typeFollows && (cast || annotation)) {
            return textBetween(value.text.data(), endOf(at(i + 2).text));
        }
        if (mark.is(u"!") && endOf(value.text) == mark.text.data() && at(i + 2).kind != JsToken::Kind::Name) {
            return textBetween(value.text.data(), endOf(mark.text));
        }
    }
    return {};
}

std::optional<Span> findInAttribute(const Attribute &attribute, const Template &source, bool hasErrors)
{
    const bool binds = attribute.name.starts_with(u':') || hasPrefix(attribute.name, u"v-bind:"sv);
    if (hasPrefix(attribute.name, u"v-model:"sv) ||
        (binds && attribute.span == attribute.nameSpan() && !attribute.name.ends_with(u':'))) {
        return attribute.nameSpan();
    }
    const Text sign = hasErrors && attribute.isDirective()
                          ? findTypeScript(attribute.value, attribute.known == Known::VSlot)
                          : Text();
    return sign.empty() ? std::nullopt : std::optional(locatorFor(source, attribute).locate(sign));
}

} // namespace

std::optional<Span> findVue3Syntax(const Tree &tree, const Template &source, bool hasErrors)
{
    for (const Element *const element : tree.written) {
        for (const Attribute &attribute : element->attributes) {
            if (const auto sign = element->underPre ? std::nullopt : findInAttribute(attribute, source, hasErrors)) {
                return sign;
            }
        }
    }
    for (const TextNode *const node : hasErrors ? std::span(tree.interpolations) : std::span<TextNode *const>()) {
        for (const TextToken &token : node->tokens) {
            if (const Text sign = token.binding ? findTypeScript(token.text, false) : Text(); !sign.empty()) {
                return locatorFor(source, *node).locate(sign);
            }
        }
    }
    return std::nullopt;
}

} // namespace vuescope
