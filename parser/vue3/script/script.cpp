#include "parser/vue3/script/script.h"

#include "parser/js/parse.h"
#include "parser/text/search.h"

namespace vuescope::vue3 {
namespace {

Script::Shape shapeOf(const js::Node *node)
{
    using enum js::Kind;
    while (node->kind >= TSAsExpression && node->kind <= TSInstantiationExpression) {
        node = node->child(js::Role::Expression);
    }
    node = node->is(ChainExpression) ? node->firstChild : node;
    if (node->is(MemberExpression) || (node->is(Identifier) && node->text != u"undefined")) {
        return Script::Shape::Member;
    }
    return node->is(FunctionExpression) || node->is(ArrowFunctionExpression) ? Script::Shape::Function
                                                                             : Script::Shape::Other;
}

/// Where Vue's parser has not read an expression, a transform does, but as module code in the script's language.
js::Tree parseWith(const Context &context, Text code, js::Goal goal, Arena &arena, bool isLate)
{
    const js::Language language{.typeScript = !isLate || context.options.typeScript};
    return js::parse(code,
                     {.goal = goal,
                      .language = language,
                      .strict = isLate,
                      .onlyJudges = true,
                      .maxDepth = context.scriptDepth,
                      .assignsToCalls = true},
                     arena);
}

/// As Vue hands it to its parser, with one unit in front.
Text wrapped(Text code, Expression::Mode mode, Arena &arena)
{
    if (mode == Expression::Mode::Statements) {
        return arena.join({u" ", code, u" "});
    }
    return arena.join({u"(", code, mode == Expression::Mode::Value ? u")"sv : u")=>{}"sv});
}

void reportBroken(Context &context, Text code, CodeRange fault, Span blamed)
{
    const CodeRange within{std::clamp(fault.start, 0, lengthOf(code)), std::clamp(fault.end, 0, lengthOf(code))};
    // Vue's own place is the start, so ours goes from there to the token.
    const bool isAsWritten = blamed.length() == lengthOf(code) && !within.isEmpty();
    context.report(Code::BrokenExpression, 46, isAsWritten ? Span{blamed.start, blamed.start + within.end} : blamed,
                   code, within.isEmpty() ? Text() : textIn(code, within));
}

} // namespace

const Script &readScript(Context &context, Text code, Expression::Mode mode, Span blamed)
{
    Script &script = *context.arena.create<Script>();
    if (mode == Expression::Mode::Value && readPlainCode(code, context.arena, script)) {
        return script;
    }
    alignas(void *) std::array<std::byte, 4096> buffer; // NOLINT(*-member-init): the arena hands it out as raw memory.
    Arena arena(buffer, std::max(buffer.size(), code.size() * 4));

    const bool isLate = !context.options.prefixIdentifiers;
    // A transform takes even a listener's statements for an expression, and so refuses them.
    mode = isLate && mode == Expression::Mode::Statements ? Expression::Mode::Value : mode;
    const bool isStatements = mode == Expression::Mode::Statements;
    // Vue's parentheses matter only to a comment at the code's end, or if it is broken by itself.
    const bool triesAlone =
        mode == Expression::Mode::Value && findText(code, u"//") == notFound && findText(code, u"--") == notFound;

    js::Tree tree = triesAlone ? parseWith(context, code, js::Goal::Expression, arena, isLate) : js::Tree();
    const int offset = triesAlone && !tree.error ? 0 : 1;
    if (offset == 1) {
        tree = parseWith(context, wrapped(code, mode, arena), isStatements ? js::Goal::Script : js::Goal::Expression,
                         arena, isLate);
    }
    const js::Node *const first = tree.root->firstChild;
    if (tree.error || first == nullptr) {
        script.shape = Script::Shape::Broken;
        tree.error
            ? reportBroken(context, code, {tree.error->range.start - offset, tree.error->range.end - offset}, blamed)
            : context.report(Code::CompilerThrows, -1, blamed, code);
        return script;
    }
    if (!isStatements) {
        script.shape = shapeOf(first);
    } else if (first->is(js::Kind::ExpressionStatement) && shapeOf(first->firstChild) == Script::Shape::Function) {
        script.shape = Script::Shape::Function;
    }
    findNames(isStatements ? *tree.root : *first, offset, context.arena, script);
    return script;
}

Script::Shape shapeOfUnprefixed(Context &context, Text code)
{
    Arena arena;
    const js::Tree tree = parseWith(context, code, js::Goal::Expression, arena, false);
    return tree.error ? Script::Shape::Broken : shapeOf(tree.root->firstChild);
}

void checkExpressions(Context &context)
{
    for (Expression *const expression : context.tree.expressions) {
        if (!trimmed(expression->content).empty()) {
            expression->script = &readScript(context, expression->content, expression->mode, expression->span);
        }
    }
}

} // namespace vuescope::vue3
