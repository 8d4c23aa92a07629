#include "parser/js/grammar.h"

namespace vuescope::js {

/// Null where the word at hand is a mere name.
Node *Grammar::typeScriptDeclaration()
{
    const Lexer next = m_lexer.next();
    const bool nameFollows = next.token() == Token::Name && !next.followsLineBreak() && !isReserved(next.word());
    if (at(Word::Declare)) {
        return ambientDeclaration();
    }
    if (at(Word::Abstract) && next.word() == Word::Class && !next.followsLineBreak()) {
        return classNode(open(Kind::ClassDeclaration), true);
    }
    if (at(Word::Enum) || (at(Word::Const) && next.word() == Word::Enum)) {
        return enumDeclaration(open(Kind::TSEnumDeclaration));
    }
    if (at(Word::Global) && next.token() == Token::OpenBrace && m_context.ambient) {
        return namespaceRest(open(Kind::TSModuleDeclaration));
    }
    const bool isModule =
        (at(Word::Namespace) && nameFollows) ||
        (at(Word::Module) && (nameFollows || (next.token() == Token::String && !next.followsLineBreak())));
    if (!isModule && !(nameFollows && (at(Word::Interface) || at(Word::Type)))) {
        return nullptr;
    }
    Node *const node = open(isModule         ? Kind::TSModuleDeclaration
                            : at(Word::Type) ? Kind::TSTypeAliasDeclaration
                                             : Kind::TSInterfaceDeclaration);
    m_lexer.advance();
    if (isModule) {
        return namespaceRest(node);
    }
    add(node, Role::Id, variableName(Node::Declares));
    add(node, Role::TypeParameters, typeParameters());
    if (node->is(Kind::TSTypeAliasDeclaration)) {
        expect(Token::Assign);
        return endStatement(
            add(node, Role::TypeAnnotation, m_lexer.text() == u"intrinsic" ? leaf(Kind::TSIntrinsicKeyword) : type()));
    }
    if (eat(Word::Extends)) {
        heritage(node, Role::Extends);
    }
    return close(add(node, Role::Body, typeMembers(open(Kind::TSInterfaceBody), Role::Body)));
}

Node *Grammar::ambientDeclaration()
{
    constexpr Word starters[] = {Word::Abstract,  Word::Async,  Word::Class,     Word::Const, Word::Enum,
                                 Word::Function,  Word::Global, Word::Interface, Word::Let,   Word::Module,
                                 Word::Namespace, Word::Type,   Word::Var};
    const Lexer next = m_lexer.next();
    if (next.followsLineBreak() || !std::ranges::contains(starters, next.word())) {
        return nullptr;
    }
    const QScopedValueRollback ambient(m_context.ambient, true);
    const int from = start();
    m_lexer.advance();
    Node *const node = at(Word::Var) ? endStatement(variables(false)) : declaration(Place::List);
    if (node == nullptr) {
        return missing();
    }
    node->range.start = from;
    node->flags |= Node::TypeOnly;
    return node;
}

Node *Grammar::enumDeclaration(Node *node)
{
    eat(Word::Const);
    m_lexer.advance();
    add(node, Role::Id, variableName(Node::Declares));
    expect(Token::OpenBrace);
    list(Token::CloseBrace, [&] {
        Node *const member = open(Kind::TSEnumMember);
        add(member, Role::Id, exportName());
        add(node, Role::Members, close(add(member, Role::Initializer, eat(Token::Assign) ? assignment() : nullptr)));
    });
    return close(node);
}

/// From the name on. `namespace a.b {}` is one inside another.
Node *Grammar::namespaceRest(Node *node)
{
    const Deeper level(*this);
    const bool isExternal = at(Token::String);
    add(node, Role::Id, isExternal ? literal() : variableName(Node::Declares));
    if (isExternal && !at(Token::OpenBrace)) {
        return endStatement(node);
    }
    if (!isExternal && eat(Token::Dot)) {
        return close(add(node, Role::Body, namespaceRest(open(Kind::TSModuleDeclaration))));
    }
    Node *const body = open(Kind::TSModuleBlock);
    expect(Token::OpenBrace);
    statements(body, Place::Top, Token::CloseBrace);
    return close(add(node, Role::Body, close(body)));
}

/// `import a = require("b")` or `import a = b.c`, from the name on.
Node *Grammar::importEquals(Node *node)
{
    node->kind = Kind::TSImportEqualsDeclaration;
    add(node, Role::Id, variableName(Node::Declares));
    expect(Token::Assign);
    if (m_lexer.text() != u"require" || m_lexer.next().token() != Token::OpenParenthesis) {
        return endStatement(add(node, Role::ModuleReference, entityName()));
    }
    Node *const reference = open(Kind::TSExternalModuleReference);
    m_lexer = m_lexer.next().next();
    add(reference, Role::Expression, stringLiteral());
    expect(Token::CloseParenthesis);
    return endStatement(add(node, Role::ModuleReference, close(reference)));
}

/// What only TypeScript has after `export`. Null for the rest, of which it takes any `type` in front.
Node *Grammar::typeScriptExport(Node *node)
{
    if (eat(Token::Assign)) {
        node->kind = Kind::TSExportAssignment;
        return endStatement(add(node, Role::Expression, expression()));
    }
    if (eat(Word::As)) {
        node->kind = Kind::TSNamespaceExportDeclaration;
        expect(Word::Namespace);
        return endStatement(add(node, Role::Id, anyName()));
    }
    if (eat(Word::Import)) {
        std::ignore = m_lexer.next().token() != Token::Assign && eat(Word::Type);
        return importEquals(node);
    }
    if (const Token next = m_lexer.next().token();
        at(Word::Type) && (next == Token::OpenBrace || next == Token::Star)) {
        m_lexer.advance();
        node->flags = Node::TypeOnly;
    }
    return nullptr;
}

/// A parameter's or a variable's `?`, `!` and type, which count as part of it.
Node *Grammar::annotated(Node *target, bool mayBeOptional)
{
    const bool isMarked =
        m_typeScript && (mayBeOptional ? eat(Token::Question) : atOnLine(Token::Not) && eat(Token::Not));
    if (isMarked && mayBeOptional) {
        target->flags |= Node::Optional;
    }
    return isMarked || (m_typeScript && at(Token::Colon))
               ? close(add(reopen(target), Role::TypeAnnotation, typeAnnotation()))
               : target;
}

/// `a!`, or type arguments with what they belong to. Null where a `<` is the operator.
Node *Grammar::typeScriptSubscript(int from, Node *object, bool allowsCalls)
{
    if (atOnLine(Token::Not)) {
        m_lexer.advance();
        return close(wrap(Kind::TSNonNullExpression, from, Role::Expression, object));
    }
    Node *const types = !atCharacter(u'<') ? nullptr : attempt([this] {
        Node *const read = typeArguments(true);
        const bool isOperand = !at(Token::OpenParenthesis) && !atTemplate() &&
                               (atCharacter(u'>') || (startsExpression(m_lexer) && !m_lexer.followsLineBreak() &&
                                                      !at(Word::As) && !at(Word::Satisfies)));
        return isOperand ? nullptr : read;
    });
    if (types == nullptr) {
        return nullptr;
    }
    if (at(Token::OpenParenthesis) && allowsCalls) {
        return call(from, object, types, 0);
    }
    const bool startsAccess =
        at(Token::Dot) || (at(Token::OptionalDot) && m_lexer.next().token() != Token::OpenParenthesis);
    reportIf(startsAccess, Problem::Misplaced, tokenRange());
    const bool isTag = atTemplate();
    Node *const node = add(wrap(isTag ? Kind::TaggedTemplateExpression : Kind::TSInstantiationExpression, from,
                                isTag ? Role::Tag : Role::Expression, object),
                           Role::TypeParameters, types);
    return close(add(node, Role::Quasi, isTag ? templateLiteral(true, &Grammar::expression) : nullptr));
}

/// A generic arrow function, or else an element where there is JSX and `<T>a` where there is not.
Node *Grammar::angleOperand()
{
    const Deeper level(*this);
    const int from = start();
    if (m_typeScript && from == m_arrowAt) {
        const Lexer name = m_lexer.next();
        const Lexer after = name.next();
        const bool mayBeArrow = !m_options.language.jsx || name.word() == Word::Const ||
                                after.token() == Token::Comma || after.token() == Token::Assign ||
                                after.word() == Word::Extends;
        if (Node *const arrow = mayBeArrow ? genericArrow(from, 0) : nullptr) {
            return arrow;
        }
    }
    m_lexer.advance();
    if (m_options.language.jsx) {
        return endJsx(jsxElement(from), false);
    }
    Node *const node = wrap(Kind::TSTypeAssertion, from, Role::TypeAnnotation, assertedType());
    expect(Token::Greater);
    return close(add(node, Role::Expression, unary()));
}

Node *Grammar::assertedType()
{
    const int from = start();
    return at(Word::Const) ? close(wrap(Kind::TSTypeReference, from, Role::TypeName, anyName())) : type();
}

} // namespace vuescope::js
