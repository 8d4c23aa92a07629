#include "parser/run/function_body.h"

#include "parser/js/parse.h"
#include "parser/js/token_stream.h"

namespace vuescope {
namespace {

/// Overwrites what only TypeScript reads with spaces, so that every other character keeps its place.
void eraseTypes(QString &code, int maxDepth)
{
    using enum js::Kind;
    const QString original = code;
    const auto erase = [&](qsizetype start, qsizetype end) {
        std::fill(code.begin() + start, code.begin() + end, u' ');
    };
    const auto tokenAfter = [&](const js::Node &node) {
        js::TokenStream tokens(viewOf(original).substr(static_cast<size_t>(node.range.end)));
        js::TokenStream::Item item = tokens.next();
        while (item.token == js::Token::Comment || item.token == js::Token::CloseParenthesis) {
            item = tokens.next();
        }
        return item.text.data() - viewOf(original).data();
    };
    Arena arena(static_cast<size_t>(code.size()) * 8);
    const js::Tree tree =
        js::parse(viewOf(original),
                  {.goal = js::Goal::FunctionBody, .language = {.typeScript = true}, .maxDepth = maxDepth}, arena);
    js::forEachNode(*tree.root, [&](const js::Node &node) {
        const js::Node *const type = node.child(js::Role::TypeAnnotation);
        if (tree.error) {
            return;
        }
        if (node.is(TSAsExpression) || node.is(TSSatisfiesExpression)) {
            erase(tokenAfter(*node.firstChild), node.range.end);
        } else if (node.is(TSTypeAssertion)) {
            erase(node.range.start, tokenAfter(*type) + 1);
        } else if (node.is(TSNonNullExpression)) {
            erase(node.range.end - 1, node.range.end);
        } else if (node.is(Identifier) && node.has(js::Node::Optional)) {
            erase(node.range.start + lengthOf(node.text), node.range.end);
        } else if (node.is(TSTypeAnnotation) || node.is(TSTypeParameterDeclaration) ||
                   node.is(TSTypeParameterInstantiation)) {
            erase(node.range.start, node.range.end);
        }
    });
}

} // namespace

QString asFunctionBody(const View &view, int maxDepth)
{
    QString code = view.code.render.code;
    if (view.options.mode == CodeMode::Module) {
        const qsizetype imports = code.startsWith(u"import") ? code.indexOf(u'\n') : 0;
        code.replace(0, imports,
                     code.left(imports)
                         .replace("import", "const ")
                         .replace(" as ", " :  ")
                         .replace("from \"vue\"", "= Vue;    "));
        code.replace(code.indexOf(u"\nexport function render(") + 1, 6, "return");
    }
    if (view.options.typeScript) {
        eraseTypes(code, maxDepth);
    }
    return code;
}

} // namespace vuescope
