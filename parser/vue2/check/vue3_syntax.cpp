#include "parser/vue2/check/vue3_syntax.h"

#include "parser/vue2/tree/written_code.h"

namespace vuescope::vue2 {
namespace {

bool hasTypeAnnotation(const js::Node &node)
{
    return node.child(js::Role::TypeAnnotation) != nullptr || node.child(js::Role::ReturnType) != nullptr;
}

/// In code that only TypeScript accepts, the first node with a type in it, such as `a as T`, `a!` or `a: T`.
Text findTypeScript(const EmbeddedCode &piece)
{
    Arena arena;
    if (piece.form == EmbeddedCode::Form::FilterName || !piece.parse(arena).error) {
        return {};
    }
    const js::Tree tree = piece.parse(arena, {.typeScript = true});
    Text found;
    js::forEachNode(*tree.root, [&](const js::Node &node) {
        if (found.empty() && !tree.error && (node.kind >= js::Kind::TSAsExpression || hasTypeAnnotation(node))) {
            found = textIn(piece.code, node.range);
        }
    });
    return found;
}

bool hasVue3Name(const Attribute &attribute)
{
    const bool binds = attribute.name.starts_with(u':') || hasPrefix(attribute.name, u"v-bind:"sv);
    return !attribute.synthetic &&
           (hasPrefix(attribute.name, u"v-model:"sv) ||
            (binds && attribute.span == attribute.nameSpan() && !attribute.name.ends_with(u':')));
}

} // namespace

std::optional<Span> findVue3Syntax(const Tree &tree, const Template &source, bool hasErrors)
{
    for (const Element *const element : tree.written) {
        const auto *const named = std::ranges::find_if(element->attributes, hasVue3Name);
        if (named != element->attributes.end() && !element->underPre) {
            return named->nameSpan();
        }
    }
    std::optional<Span> first;
    if (hasErrors) {
        forEachWrittenCode(
            tree, source, [&](Text /*head*/) { return !first; },
            [&](const EmbeddedCode &piece) {
                if (const Text sign = first ? Text() : findTypeScript(piece); !sign.empty()) {
                    first = piece.within.locatorIn(source).locate(sign);
                }
            });
    }
    return first;
}

} // namespace vuescope::vue2
