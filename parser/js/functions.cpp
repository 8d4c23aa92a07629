#include "parser/js/grammar.h"

#include <QVarLengthArray>

namespace vuescope::js {
namespace {

using BoundNames = QVarLengthArray<const Node *, 16>;

void collectBoundNames(const Node &pattern, BoundNames &names)
{
    if (pattern.is(Kind::Identifier) && pattern.has(Node::Declares)) {
        names << &pattern;
    }
    constexpr Role inward[] = {Role::Left,       Role::Argument, Role::Value,
                               Role::Properties, Role::Elements, Role::Parameter};
    const bool isPattern = (pattern.kind >= Kind::ObjectPattern && pattern.kind <= Kind::RestElement) ||
                           pattern.is(Kind::Property) || pattern.is(Kind::TSParameterProperty);
    for (const Node &part : isPattern ? pattern.children() : Node::Siblings()) {
        if (std::ranges::contains(inward, part.role)) {
            collectBoundNames(part, names);
        }
    }
}

} // namespace

Node *Grammar::function(Kind kind, bool needsName)
{
    Node *const node = open(kind);
    node->flags = eat(Word::Async) ? Node::Async : 0;
    m_lexer.advance();
    if (eat(Token::Star)) {
        node->flags |= Node::Generator;
    }
    if (needsName || at(Token::Name)) {
        // An expression's name belongs inside it.
        const QScopedValueRollback outer(m_context);
        if (kind == Kind::FunctionExpression) {
            m_context.allowsAwait = node->has(Node::Async);
            m_context.allowsYield = node->has(Node::Generator);
            m_context.inClassInitializer = false;
        }
        add(node, Role::Id, variableName(Node::Declares));
    }
    m_needsScopes = m_needsScopes || kind == Kind::FunctionDeclaration;
    functionRest(node, Form::Plain, kind == Kind::FunctionDeclaration);
    return close(node);
}

Node *Grammar::method(Form form, uint16_t flags, bool mayLackBody)
{
    Node *const node = open(Kind::FunctionExpression);
    node->flags = flags;
    functionRest(node, form, mayLackBody);
    checkAccessor(*node, form);
    return close(node);
}

void Grammar::functionRest(Node *function, Form form, bool mayLackBody)
{
    const QScopedValueRollback suspension(m_lastSuspension);
    const QScopedValueRollback awaitName(m_lastAwaitName);
    const QScopedValueRollback outer(m_context, {.strict = m_context.strict,
                                                 .allowsReturn = true,
                                                 .allowsAwait = function->has(Node::Async),
                                                 .allowsYield = function->has(Node::Generator),
                                                 .allowsNewTarget = true,
                                                 .allowsSuperCall = form == Form::DerivedConstructor,
                                                 .allowsSuperProperty = form != Form::Plain,
                                                 .ambient = m_context.ambient,
                                                 .firstLabel = static_cast<uint32_t>(m_labels.size())});
    if (m_typeScript) {
        add(function, Role::TypeParameters, typeParameters());
    }
    expect(Token::OpenParenthesis);
    parameters(function, Role::Params, Token::CloseParenthesis);
    if (m_typeScript) {
        add(function, Role::ReturnType, returnType(Token::Colon));
    }
    if (m_typeScript && mayLackBody && !at(Token::OpenBrace)) {
        function->kind = form == Form::Plain ? Kind::TSDeclareFunction : Kind::FunctionExpression;
        if (form != Form::Plain) {
            function->flags |= Node::TypeOnly;
        }
        reopen(endStatement(function));
    } else {
        functionBody(function, form != Form::Plain);
    }
}

void Grammar::parameters(Node *owner, Role role, Token closer)
{
    const QScopedValueRollback inside(m_context.inParameters, true);
    list(closer, [&] { add(owner, role, parameter()); });
}

Node *Grammar::parameter()
{
    const int from = start();
    if (eat(Token::Ellipsis)) {
        Node *const rest = annotated(close(wrap(Kind::RestElement, from, Role::Argument, bindingTarget())), true);
        reportIf(at(Token::Comma) && !m_context.ambient, Problem::Misplaced, tokenRange());
        return rest;
    }
    if (!m_typeScript && !at(Token::At)) {
        return withDefault(from, bindingTarget());
    }
    Node *const property = open(Kind::TSParameterProperty);
    decorators(property);
    bool isProperty = false;
    while (m_typeScript &&
           (at(Word::Public) || at(Word::Private) || at(Word::Protected) || at(Word::Readonly) || at(Word::Override)) &&
           atModifier()) {
        m_lexer.advance();
        isProperty = true;
    }
    const int targetStart = start();
    Node *const target = annotated(at(Word::This) && m_typeScript ? leaf(Kind::Identifier) : bindingTarget(), true);
    if (isProperty) {
        return close(add(property, Role::Parameter, withDefault(targetStart, target)));
    }
    // The decorators go in front of the target's own children.
    for (Node *decorator = property->firstChild; decorator != nullptr;) {
        add(target, Role::Decorators, std::exchange(decorator, decorator->next))->range.start = from;
    }
    return withDefault(from, target);
}

void Grammar::functionBody(Node *function, bool needsUniqueNames)
{
    const QScopedValueRollback inside(m_stops, uint8_t{Nothing});
    Node *const body = open(Kind::BlockStatement);
    expect(Token::OpenBrace);
    const bool turnedStrict = statements(body, Place::List, Token::CloseBrace, true);
    checkParameters(*function, needsUniqueNames, turnedStrict);
    add(function, Role::Body, close(body));
}

/// What the rules for names are shows only after the body, which may say "use strict".
void Grammar::checkParameters(const Node &function, bool needsUniqueNames, bool turnedStrict)
{
    if (!turnedStrict && (function.firstChild == nullptr ||
                          (function.firstChild->next == nullptr && function.firstChild->is(Kind::Identifier)))) {
        return;
    }
    BoundNames names;
    bool areSimple = true;
    for (const Node &part : function.children()) {
        if (part.role == Role::Params) {
            areSimple = areSimple && part.is(Kind::Identifier);
            collectBoundNames(part, names);
        } else if (part.role == Role::Id && turnedStrict) {
            const Word word = wordSpelt(part.text);
            reportIf(isReservedIfStrict(word) || word == Word::Eval || word == Word::Arguments, Problem::ReservedName,
                     part.range);
        }
    }
    reportIf(turnedStrict && !areSimple, Problem::Misplaced, {function.range.start, previousEnd()});
    for (const Node *const name : turnedStrict ? std::span(names) : std::span<const Node *>()) {
        checkVariableName(*name, wordSpelt(name->text));
    }
    if (needsUniqueNames || m_context.strict || !areSimple || m_options.notesStrictFaults) {
        std::ranges::sort(names, {}, [](const Node *name) { return std::pair(name->text, name->range.start); });
        if (const auto *const twice = std::ranges::adjacent_find(names, {}, &Node::text); twice != names.end()) {
            reportIf(needsUniqueNames || !areSimple, Problem::DuplicateParameter, twice[1]->range);
            reportIfStrict(Problem::DuplicateParameter, twice[1]->range);
        }
    }
}

void Grammar::checkAccessor(const Node &function, Form form)
{
    if (form != Form::Getter && form != Form::Setter) {
        return;
    }
    const auto weightOf = [](const Node &part) {
        return part.role != Role::Params || part.isName(u"this") ? 0 : part.is(Kind::RestElement) ? 2 : 1;
    };
    int count = 0;
    for (const Node &part : function.children()) {
        count += weightOf(part);
    }
    reportIf(count != (form == Form::Setter ? 1 : 0), Problem::Misplaced, {function.range.start, previousEnd()});
}

} // namespace vuescope::js
