#include "parser/js/grammar.h"

#include "parser/js/values.h"

namespace vuescope::js {

void Grammar::decorators(Node *owner)
{
    while (at(Token::At)) {
        const Deeper level(*this);
        // A bracket after a decorator starts a member's computed name.
        const QScopedValueRollback inside(m_stops, uint8_t{AtBracket});
        Node *const decorator = open(Kind::Decorator);
        m_lexer.advance();
        add(owner, Role::Decorators, close(add(decorator, Role::Expression, leftSide())));
    }
}

/// `node` is open, and may have decorators already.
Node *Grammar::classNode(Node *node, bool needsName)
{
    const Deeper level(*this);
    decorators(node);
    std::ignore = m_typeScript && eat(Word::Abstract);
    expect(Word::Class);
    const QScopedValueRollback strict(m_context.strict, true);
    const QScopedValueRollback inside(m_stops, uint8_t{Nothing});
    m_needsScopes = true;
    if (needsName || (atVariableName() && !(m_typeScript && at(Word::Implements)))) {
        add(node, Role::Id, variableName(Node::Declares));
    }
    add(node, Role::TypeParameters, m_typeScript ? typeParameters() : nullptr);
    const bool isDerived = eat(Word::Extends);
    if (isDerived) {
        Node *const base = leftSide();
        const bool hasTypes = base->is(Kind::TSInstantiationExpression) && !base->has(Node::Parenthesized);
        Node *const types = hasTypes ? base->firstChild->next : typeArguments();
        add(add(node, Role::SuperClass, hasTypes ? base->firstChild : base), Role::SuperTypeParameters, types);
    }
    if (m_typeScript && eat(Word::Implements)) {
        heritage(node, Role::Implements);
    }
    Node *const body = open(Kind::ClassBody);
    expect(Token::OpenBrace);
    for (bool hasConstructor = false; !at(Token::CloseBrace) && !at(Token::End);) {
        const int from = start();
        add(body, Role::Body, eat(Token::Semicolon) ? nullptr : classMember(isDerived, hasConstructor));
        recover(from, Token::Semicolon);
    }
    expect(Token::CloseBrace);
    return close(add(node, Role::Body, close(body)));
}

Grammar::Context Grammar::initializerContext() const
{
    return {.strict = true,
            .allowsNewTarget = true,
            .allowsSuperProperty = true,
            .inClassInitializer = true,
            .ambient = m_context.ambient,
            .firstLabel = static_cast<uint32_t>(m_labels.size())};
}

/// Returns whether `abstract` was among them.
void Grammar::memberModifiers(Node *member)
{
    constexpr Word typeScriptOnly[] = {Word::Abstract,  Word::Declare, Word::Override, Word::Private,
                                       Word::Protected, Word::Public,  Word::Readonly};
    while (m_lexer.word() != Word::None && atModifier()) {
        const bool onOneLine = !m_lexer.next().followsLineBreak();
        if (at(Word::Static) && !member->has(Node::Static)) {
            member->flags |= Node::Static;
        } else if (at(Word::Accessor) && onOneLine && !member->is(Kind::AccessorProperty)) {
            member->kind = Kind::AccessorProperty;
        } else if (!m_typeScript || !onOneLine || !std::ranges::contains(typeScriptOnly, m_lexer.word())) {
            break;
        }
        m_lexer.advance();
    }
}

Node *Grammar::classMember(bool isDerived, bool &hasConstructor)
{
    Node *const member = open(Kind::PropertyDefinition);
    if (at(Word::Static) && m_lexer.next().token() == Token::OpenBrace) {
        const QScopedValueRollback inside(m_context, initializerContext());
        member->kind = Kind::StaticBlock;
        m_lexer.advance();
        m_lexer.advance();
        statements(member, Place::List, Token::CloseBrace);
        return close(member);
    }
    decorators(member);
    memberModifiers(member);
    if (m_typeScript && atIndexSignature()) {
        return indexSignature(member);
    }
    uint16_t flags = 0;
    Form form = methodModifiers(member, flags);
    if (at(Token::PrivateName)) {
        add(member, Role::Key, privateName(Node::Declares));
    } else {
        propertyKey(member);
    }
    const QString key = keyOf(*member).value_or(QString());
    const CodeRange keyRange = member->firstChild->range;
    if (m_typeScript && eat(Token::Question)) {
        member->flags |= Node::Optional;
    }
    const bool isMethod = form != Form::Plain || at(Token::OpenParenthesis) || (m_typeScript && at(Token::Less));
    const bool constructs = key == u"constructor" && (!isMethod || !member->has(Node::Static));
    reportIf(key == u"#constructor" || (key == u"prototype" && member->has(Node::Static)) ||
                 (constructs && (!isMethod || form != Form::Plain)),
             Problem::Misplaced, keyRange);
    if (!isMethod) {
        return classField(member);
    }
    reportIf(member->is(Kind::AccessorProperty), Problem::Misplaced, keyRange);
    member->kind = Kind::MethodDefinition;
    if (constructs) {
        member->text = u"constructor";
        form = isDerived ? Form::DerivedConstructor : Form::Constructor;
    }
    const Node &value = *classMethod(member, form, flags)->child(Role::Value);
    reportIf(constructs && !value.has(Node::TypeOnly) && std::exchange(hasConstructor, true), Problem::Redeclaration,
             keyRange);
    return member;
}

Node *Grammar::classMethod(Node *member, Form form, uint16_t flags)
{
    member->text = member->text.empty() ? u"method" : member->text;
    return close(add(member, Role::Value, method(std::max(form, Form::Method), flags, true)));
}

Node *Grammar::classField(Node *member)
{
    if (m_typeScript) {
        std::ignore = atOnLine(Token::Not) && eat(Token::Not);
        add(member, Role::TypeAnnotation, typeAnnotation());
    }
    if (eat(Token::Assign)) {
        const QScopedValueRollback inside(m_context, initializerContext());
        add(member, Role::Value, assignment());
    }
    return endStatement(member);
}

} // namespace vuescope::js
