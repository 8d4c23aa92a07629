#include "parser/js/grammar.h"

// TypeScript's types. Those of the rules here that start with a mark give null where the mark is absent.
namespace vuescope::js {
namespace {

std::optional<Kind> keywordType(Text name)
{
    constexpr std::pair<Text, Kind> keywords[] = {{u"any", Kind::TSAnyKeyword},
                                                  {u"bigint", Kind::TSBigIntKeyword},
                                                  {u"boolean", Kind::TSBooleanKeyword},
                                                  {u"never", Kind::TSNeverKeyword},
                                                  {u"null", Kind::TSNullKeyword},
                                                  {u"number", Kind::TSNumberKeyword},
                                                  {u"object", Kind::TSObjectKeyword},
                                                  {u"string", Kind::TSStringKeyword},
                                                  {u"symbol", Kind::TSSymbolKeyword},
                                                  {u"this", Kind::TSThisType},
                                                  {u"undefined", Kind::TSUndefinedKeyword},
                                                  {u"unknown", Kind::TSUnknownKeyword},
                                                  {u"void", Kind::TSVoidKeyword}};
    const auto *const known = std::ranges::find(keywords, name, &std::pair<Text, Kind>::first);
    return known != std::end(keywords) ? std::optional(known->second) : std::nullopt;
}

} // namespace

Node *Grammar::type()
{
    const Deeper level(*this);
    if (atFunctionType()) {
        return functionType();
    }
    const int from = start();
    Node *const checked = typeList(Kind::TSUnionType, Token::Pipe, &Grammar::intersectionType);
    if ((m_stops & AtExtends) != 0 || !atOnLine(Word::Extends)) {
        return checked;
    }
    Node *const node = wrap(Kind::TSConditionalType, from, Role::CheckType, checked);
    m_lexer.advance();
    const QScopedValueRollback outer(m_stops, uint8_t{AtExtends});
    add(node, Role::ExtendsType, type());
    m_stops = Nothing;
    expect(Token::Question);
    add(node, Role::TrueType, type());
    expect(Token::Colon);
    return close(add(node, Role::FalseType, type()));
}

Node *Grammar::typeAnnotation()
{
    if (!at(Token::Colon)) {
        return nullptr;
    }
    Node *const node = open(Kind::TSTypeAnnotation);
    m_lexer.advance();
    return close(add(node, Role::TypeAnnotation, type()));
}

Node *Grammar::returnType(Token opener)
{
    if (!at(opener)) {
        return nullptr;
    }
    Node *const node = open(Kind::TSTypeAnnotation);
    m_lexer.advance();
    Node *const predicate = typePredicate();
    return close(add(node, Role::TypeAnnotation, predicate != nullptr ? predicate : type()));
}

/// `a is T`, `asserts a` or `asserts a is T`.
Node *Grammar::typePredicate()
{
    const Lexer next = m_lexer.next();
    const bool followsOnLine = at(Token::Name) && next.token() == Token::Name && !next.followsLineBreak();
    const bool asserts =
        followsOnLine && at(Word::Asserts) && (next.word() != Word::Is || next.next().word() == Word::Is);
    if (!asserts && (!followsOnLine || next.word() != Word::Is)) {
        return nullptr;
    }
    Node *const node = open(Kind::TSTypePredicate);
    std::ignore = asserts && eat(Word::Asserts);
    add(node, Role::ParameterName, at(Word::This) ? leaf(Kind::TSThisType) : anyName());
    if (atOnLine(Word::Is)) {
        m_lexer.advance();
        Node *const annotation = open(Kind::TSTypeAnnotation);
        add(node, Role::TypeAnnotation, close(add(annotation, Role::TypeAnnotation, type())));
    }
    return close(node);
}

bool Grammar::atFunctionType()
{
    if (!at(Token::OpenParenthesis)) {
        return at(Token::Less) || at(Word::New) || (at(Word::Abstract) && m_lexer.next().word() == Word::New);
    }
    // What follows the first parameter tells a list of them from a type in parentheses.
    bool isFunction = false;
    attempt([&] {
        m_lexer.advance();
        if (at(Token::CloseParenthesis) || at(Token::Ellipsis)) {
            isFunction = true;
            return nullptr;
        }
        std::ignore = eat(Token::Name) || bindingTarget() != nullptr;
        isFunction = at(Token::Colon) || at(Token::Comma) || at(Token::Question) || at(Token::Assign) ||
                     (eat(Token::CloseParenthesis) && at(Token::Arrow));
        return nullptr;
    });
    return isFunction;
}

Node *Grammar::functionType()
{
    Node *const node = open(at(Token::Name) ? Kind::TSConstructorType : Kind::TSFunctionType);
    eat(Word::Abstract);
    eat(Word::New);
    signature(node, Token::Arrow);
    if (node->firstChild == nullptr || node->firstChild->role != Role::TypeAnnotation) {
        fail();
    }
    return close(node);
}

void Grammar::signature(Node *owner, Token returnOpener)
{
    const QScopedValueRollback onlyTypes(m_context.ambient, true);
    add(owner, Role::TypeParameters, typeParameters());
    expect(Token::OpenParenthesis);
    parameters(owner, Role::Parameters, Token::CloseParenthesis);
    add(owner, Role::TypeAnnotation, returnType(returnOpener));
}

Node *Grammar::typeList(Kind kind, Token separator, Node *(Grammar::*operand)())
{
    const int from = start();
    const bool leads = eat(separator);
    Node *const first = (this->*operand)();
    if (!leads && !at(separator)) {
        return first;
    }
    Node *const node = wrap(kind, from, Role::Types, first);
    while (eat(separator)) {
        add(node, Role::Types, (this->*operand)());
    }
    return close(node);
}

Node *Grammar::intersectionType()
{
    return typeList(Kind::TSIntersectionType, Token::Ampersand, &Grammar::operatorType);
}

Node *Grammar::operatorType()
{
    const int from = start();
    if (at(Word::Keyof) || at(Word::Unique) || at(Word::Readonly)) {
        const Deeper level(*this);
        Node *const node = open(Kind::TSTypeOperator);
        node->text = take();
        return close(add(node, Role::TypeAnnotation, operatorType()));
    }
    if (eat(Word::Infer)) {
        Node *const parameter = open(Kind::TSTypeParameter);
        parameter->text = anyName()->text;
        // In `infer A extends B ? C : D` it is a conditional type that goes on.
        add(parameter, Role::Constraint, !at(Word::Extends) ? nullptr : attempt([this] {
                const bool mayBeCondition = (m_stops & AtExtends) == 0;
                const QScopedValueRollback outer(m_stops, uint8_t{AtExtends});
                m_lexer.advance();
                Node *const constraint = type();
                return mayBeCondition && at(Token::Question) ? nullptr : constraint;
            }));
        return close(wrap(Kind::TSInferType, from, Role::TypeParameter, close(parameter)));
    }
    const QScopedValueRollback inside(m_stops, uint8_t{Nothing});
    Node *node = primaryType();
    while (atOnLine(Token::OpenBracket)) {
        m_lexer.advance();
        const bool isArray = at(Token::CloseBracket);
        node = wrap(isArray ? Kind::TSArrayType : Kind::TSIndexedAccessType, from,
                    isArray ? Role::ElementType : Role::ObjectType, node);
        add(node, Role::IndexType, isArray ? nullptr : type());
        expect(Token::CloseBracket);
        close(node);
    }
    return node;
}

Node *Grammar::primaryType()
{
    if (at(Token::Name) && !at(Word::True) && !at(Word::False)) {
        return namedType();
    }
    Node *const node = open(Kind::TSLiteralType);
    switch (m_lexer.token()) {
    case Token::Name:
    case Token::String:
    case Token::Number: return close(add(node, Role::Literal, literal()));
    case Token::Minus: {
        Node *const negative = open(Kind::UnaryExpression);
        negative->text = take();
        return close(
            add(node, Role::Literal, close(add(negative, Role::Argument, at(Token::Number) ? literal() : missing()))));
    }
    case Token::TemplateOpen:
    case Token::TemplateLast: return close(add(node, Role::Literal, templateLiteral(false, &Grammar::type)));
    case Token::OpenParenthesis:
        node->kind = Kind::TSParenthesizedType;
        m_lexer.advance();
        add(node, Role::TypeAnnotation, type());
        expect(Token::CloseParenthesis);
        return close(node);
    case Token::OpenBracket:
        node->kind = Kind::TSTupleType;
        m_lexer.advance();
        list(Token::CloseBracket, [&] { add(node, Role::ElementTypes, tupleMember()); });
        return close(node);
    case Token::OpenBrace: {
        node->kind = Kind::TSTypeLiteral;
        Node *const mapped = mappedType();
        return mapped != nullptr ? mapped : typeMembers(node, Role::Members);
    }
    default: return missing();
    }
}

Node *Grammar::namedType()
{
    if (const std::optional<Kind> keyword = keywordType(m_lexer.text());
        keyword && m_lexer.next().token() != Token::Dot) {
        return leaf(*keyword);
    }
    Node *const node = open(Kind::TSTypeReference);
    if (eat(Word::Typeof)) {
        const Deeper level(*this);
        node->kind = Kind::TSTypeQuery;
        add(node, Role::ExprName, at(Word::Import) ? namedType() : entityName());
    } else if (eat(Word::Import)) {
        node->kind = Kind::TSImportType;
        expect(Token::OpenParenthesis);
        add(node, Role::Argument, stringLiteral());
        add(node, Role::Options, eat(Token::Comma) && at(Token::OpenBrace) ? assignment() : nullptr);
        expect(Token::CloseParenthesis);
        add(node, Role::Qualifier, eat(Token::Dot) ? entityName() : nullptr);
    } else {
        add(node, Role::TypeName, atVariableName() ? entityName() : missing());
    }
    return close(add(node, Role::TypeParameters, m_lexer.followsLineBreak() ? nullptr : typeArguments()));
}

Node *Grammar::entityName()
{
    const int from = start();
    Node *name = anyName();
    while (eat(Token::Dot)) {
        name = wrap(Kind::TSQualifiedName, from, Role::Left, name);
        close(add(name, Role::Right, anyName()));
    }
    return name;
}

Node *Grammar::tupleMember()
{
    const int restStart = start();
    const bool isRest = eat(Token::Ellipsis);
    const int from = start();
    Lexer next = m_lexer.next();
    if (next.token() == Token::Question) {
        next.advance();
    }
    Node *member = nullptr;
    if (at(Token::Name) && next.token() == Token::Colon) {
        member = wrap(Kind::TSNamedTupleMember, from, Role::Label, anyName());
        member->flags = eat(Token::Question) ? Node::Optional : 0;
        m_lexer.advance();
        close(add(member, Role::ElementType, type()));
    } else {
        member = type();
        member = eat(Token::Question) ? close(wrap(Kind::TSOptionalType, from, Role::TypeAnnotation, member)) : member;
    }
    return isRest ? close(wrap(Kind::TSRestType, restStart, Role::TypeAnnotation, member)) : member;
}

/// `{ readonly [K in T as N]?: V }`, or null.
Node *Grammar::mappedType()
{
    Lexer ahead = m_lexer.next();
    while (ahead.token() == Token::Plus || ahead.token() == Token::Minus || ahead.word() == Word::Readonly) {
        ahead.advance();
    }
    if (ahead.token() != Token::OpenBracket || ahead.next().next().word() != Word::In) {
        return nullptr;
    }
    Node *const node = open(Kind::TSMappedType);
    m_lexer = ahead.next();
    Node *const parameter = open(Kind::TSTypeParameter);
    parameter->text = anyName()->text;
    m_lexer.advance();
    add(node, Role::TypeParameter, close(add(parameter, Role::Constraint, type())));
    add(node, Role::NameType, eat(Word::As) ? type() : nullptr);
    expect(Token::CloseBracket);
    if (eat(Token::Plus) || eat(Token::Minus) || at(Token::Question)) {
        expect(Token::Question);
    }
    add(node, Role::TypeAnnotation, eat(Token::Colon) ? type() : nullptr);
    std::ignore = eat(Token::Semicolon) || eat(Token::Comma);
    expect(Token::CloseBrace);
    return close(node);
}

Node *Grammar::typeMembers(Node *owner, Role role)
{
    expect(Token::OpenBrace);
    while (!at(Token::CloseBrace) && !at(Token::End)) {
        const int from = start();
        add(owner, role, typeMember());
        if (m_failed) {
            recover(from, Token::Semicolon);
            eat(Token::Semicolon);
        }
    }
    expect(Token::CloseBrace);
    return close(owner);
}

Node *Grammar::typeMember()
{
    const auto startsSignature = [](const Lexer &lexer) {
        return lexer.token() == Token::OpenParenthesis || lexer.token() == Token::Less;
    };
    Node *const node = open(Kind::TSPropertySignature);
    if (startsSignature(m_lexer) || (at(Word::New) && startsSignature(m_lexer.next()))) {
        node->kind = eat(Word::New) ? Kind::TSConstructSignatureDeclaration : Kind::TSCallSignatureDeclaration;
    } else {
        if ((at(Word::Readonly) || at(Word::Get) || at(Word::Set)) && atModifier()) {
            node->text = take();
        }
        if (atIndexSignature()) {
            return indexSignature(node);
        }
        propertyKey(node);
        if (eat(Token::Question)) {
            node->flags |= Node::Optional;
        }
        node->kind = startsSignature(m_lexer) ? Kind::TSMethodSignature : node->kind;
    }
    if (node->is(Kind::TSPropertySignature)) {
        add(node, Role::TypeAnnotation, typeAnnotation());
    } else {
        signature(node, Token::Colon);
    }
    return eat(Token::Comma) ? close(node) : endStatement(node);
}

bool Grammar::atIndexSignature() const
{
    return at(Token::OpenBracket) && m_lexer.next().token() == Token::Name &&
           m_lexer.next().next().token() == Token::Colon;
}

Node *Grammar::indexSignature(Node *node)
{
    node->kind = Kind::TSIndexSignature;
    m_lexer.advance();
    add(node, Role::Parameters, annotated(anyName(), false));
    expect(Token::CloseBracket);
    add(node, Role::TypeAnnotation, typeAnnotation());
    return eat(Token::Comma) ? close(node) : endStatement(node);
}

/// Reads `<a, b>`. In an expression, `>=` and `>>` are operators and do not end it.
template <typename Item> Node *Grammar::angleList(Kind kind, bool inExpression, Item item)
{
    if (!m_typeScript || !(at(Token::Less) || m_lexer.text() == u"<<")) {
        return nullptr;
    }
    const QScopedValueRollback inside(m_stops, uint8_t{Nothing});
    Node *const node = open(kind);
    m_lexer.shortenToOneCharacter();
    m_lexer.advance();
    do {
        add(node, Role::Params, item());
    } while (eat(Token::Comma) && !atCharacter(u'>'));
    if (atCharacter(u'>') && !inExpression) {
        m_lexer.shortenToOneCharacter();
    }
    expect(Token::Greater);
    return close(node);
}

Node *Grammar::typeParameters()
{
    return angleList(Kind::TSTypeParameterDeclaration, false, [this] {
        Node *const node = open(Kind::TSTypeParameter);
        while ((at(Word::Const) || at(Word::In) || at(Word::Out)) && m_lexer.next().token() == Token::Name &&
               m_lexer.next().word() != Word::Extends) {
            m_lexer.advance();
        }
        node->text = (atVariableName() ? anyName() : missing())->text;
        add(node, Role::Constraint, eat(Word::Extends) ? type() : nullptr);
        return close(add(node, Role::Default, eat(Token::Assign) ? type() : nullptr));
    });
}

Node *Grammar::typeArguments(bool inExpression)
{
    return angleList(Kind::TSTypeParameterInstantiation, inExpression, [this] { return type(); });
}

void Grammar::heritage(Node *owner, Role role)
{
    do {
        Node *const node = open(Kind::TSExpressionWithTypeArguments);
        add(node, Role::Expression, entityName());
        add(owner, role, close(add(node, Role::TypeParameters, typeArguments())));
    } while (eat(Token::Comma) && !at(Token::OpenBrace));
}

} // namespace vuescope::js
