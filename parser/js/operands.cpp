#include "parser/js/grammar.h"

#include "parser/js/values.h"

namespace vuescope::js {
namespace {

/// Giving `__proto__` twice is an error, however it is spelt.
bool setsPrototype(const Node &property)
{
    if (!property.is(Kind::Property) || !property.text.empty() || property.has(Node::Computed | Node::Shorthand)) {
        return false;
    }
    const Text key = property.firstChild->text;
    return key.size() >= u"__proto__"sv.size() && (key[1] == u'_' || key[1] == u'\\') &&
           keyOf(property) == u"__proto__";
}

} // namespace

/// An operand with its members and calls.
Node *Grammar::leftSide(bool allowsCalls)
{
    const int from = start();
    Node *node = primary();
    if (isBareArrow(node)) {
        return node;
    }
    bool inChain = false;
    while (true) {
        inChain = inChain || at(Token::OptionalDot);
        Node *const longer = subscript(from, node, allowsCalls, inChain);
        if (longer == nullptr) {
            break;
        }
        node = longer;
    }
    reportIf(inChain && !allowsCalls, Problem::Misplaced, node->range);
    return inChain ? close(wrap(Kind::ChainExpression, from, Role::Expression, node)) : node;
}

/// Null where nothing follows that belongs to the operand.
[[gnu::always_inline]] inline Node *Grammar::subscript(int from, Node *object, bool allowsCalls, bool inChain)
{
    switch (m_lexer.token()) {
    case Token::Dot: return member(from, object, 0);
    case Token::OpenBracket: return (m_stops & AtBracket) == 0 ? member(from, object, 0) : nullptr;
    case Token::OpenParenthesis: return allowsCalls ? call(from, object, nullptr, 0) : nullptr;
    case Token::OptionalDot:
        m_lexer.advance();
        if (at(Token::OpenParenthesis) || (m_typeScript && atCharacter(u'<'))) {
            return call(from, object, typeArguments(), Node::Optional);
        }
        return member(from, object, Node::Optional);
    case Token::TemplateOpen:
    case Token::TemplateLast:
        reportIf(inChain, Problem::Misplaced, tokenRange());
        object = wrap(Kind::TaggedTemplateExpression, from, Role::Tag, object);
        return close(add(object, Role::Quasi, templateLiteral(true, &Grammar::expression)));
    default: return m_typeScript ? typeScriptSubscript(from, object, allowsCalls) : nullptr;
    }
}

Node *Grammar::member(int from, Node *object, uint16_t flags)
{
    Node *const node = wrap(Kind::MemberExpression, from, Role::Object, object);
    node->flags = flags;
    if (at(Token::OpenBracket)) {
        node->flags |= Node::Computed;
        return close(add(node, Role::Property, enclosed(Token::OpenBracket, Token::CloseBracket)));
    }
    if (flags == 0) {
        m_lexer.advance();
    }
    reportIf(at(Token::PrivateName) && object->is(Kind::Super), Problem::Misplaced, tokenRange());
    return close(add(node, Role::Property, at(Token::PrivateName) ? privateName(Node::Reads) : anyName()));
}

Node *Grammar::call(int from, Node *callee, Node *types, uint16_t flags)
{
    Node *const node = add(wrap(Kind::CallExpression, from, Role::Callee, callee), Role::TypeParameters, types);
    node->flags = flags;
    arguments(node);
    return close(node);
}

void Grammar::arguments(Node *call)
{
    expect(Token::OpenParenthesis);
    list(Token::CloseParenthesis, [&] { add(call, Role::Arguments, spreadOr(&Grammar::assignment)); });
}

Node *Grammar::spreadOr(Node *(Grammar::*rule)())
{
    if (!at(Token::Ellipsis)) [[likely]] {
        return (this->*rule)();
    }
    Node *const spread = open(Kind::SpreadElement);
    m_lexer.advance();
    close(add(spread, Role::Argument, (this->*rule)()));
    spread->flags = at(Token::Comma) ? Node::BeforeComma : 0;
    return spread;
}

Node *Grammar::primary()
{
    switch (m_lexer.token()) {
    case Token::Name: return wordOperand();
    case Token::Number:
    case Token::String: return literal();
    case Token::OpenParenthesis: return parenthesizedOrArrow();
    case Token::OpenBracket: return arrayLiteral();
    case Token::OpenBrace: return objectLiteral();
    case Token::TemplateOpen:
    case Token::TemplateLast: return templateLiteral(false, &Grammar::expression);
    case Token::At: return classNode(open(Kind::ClassExpression), false);
    case Token::Less: return m_options.language.jsx ? angleOperand() : missing();
    default: break;
    }
    if (atCharacter(u'/')) {
        m_lexer.rereadAsPattern();
    }
    if (!at(Token::Pattern)) {
        return missing();
    }
    Node *const pattern = leaf(Kind::Literal);
    m_tree.patterns.push_back(pattern);
    return pattern;
}

[[gnu::always_inline]] inline Node *Grammar::wordOperand()
{
    switch (m_lexer.word()) {
    case Word::This: return leaf(Kind::ThisExpression);
    case Word::Null:
    case Word::True:
    case Word::False: return leaf(Kind::Literal);
    case Word::Function: return function(Kind::FunctionExpression, false);
    case Word::Class: return classNode(open(Kind::ClassExpression), false);
    case Word::New: return newExpression();
    case Word::Import: return importOperand();
    case Word::Async: return asyncOperand();
    case Word::Super: {
        Node *const node = leaf(Kind::Super);
        const bool readsProperty = at(Token::Dot) || at(Token::OpenBracket);
        reportIf(readsProperty ? !m_context.allowsSuperProperty
                               : !m_context.allowsSuperCall || !(at(Token::OpenParenthesis) || at(Token::Less)),
                 Problem::Misplaced, node->range);
        return node;
    }
    default: break;
    }
    const bool mayBeArrow = start() == m_arrowAt;
    Node *const name = variableName(Node::Reads);
    if (!atOnLine(Token::Arrow) || !mayBeArrow) [[likely]] {
        return name;
    }
    toPattern(name, Target::Binding);
    return arrowBody(wrap(Kind::ArrowFunctionExpression, name->range.start, Role::Params, name));
}

Node *Grammar::metaProperty(Text property)
{
    Node *const node = open(Kind::MetaProperty);
    add(node, Role::Meta, leaf(Kind::Identifier));
    m_lexer.advance();
    return close(add(node, Role::Property, m_lexer.text() == property ? leaf(Kind::Identifier) : missing()));
}

Node *Grammar::newExpression()
{
    const Deeper level(*this);
    if (m_lexer.next().token() == Token::Dot) {
        reportIf(!m_context.allowsNewTarget, Problem::Misplaced, tokenRange());
        return metaProperty(u"target");
    }
    Node *const node = open(Kind::NewExpression);
    m_lexer.advance();
    Node *const callee = leftSide(false);
    const bool isBare = !callee->has(Node::Parenthesized);
    reportIf(isBare && (callee->is(Kind::ImportExpression) || callee->is(Kind::Super)), Problem::Misplaced,
             callee->range);
    if (isBare && callee->is(Kind::TSInstantiationExpression)) {
        Node *const types = callee->firstChild->next;
        add(add(node, Role::Callee, callee->firstChild), Role::TypeParameters, types);
    } else {
        add(node, Role::Callee, callee);
    }
    if (at(Token::OpenParenthesis)) {
        arguments(node);
    }
    return close(node);
}

Node *Grammar::importOperand()
{
    if (m_lexer.next().token() == Token::Dot) {
        reportIf(m_options.goal != Goal::Module, Problem::Misplaced, tokenRange());
        return metaProperty(u"meta");
    }
    Node *const node = open(Kind::ImportExpression);
    m_lexer.advance();
    expect(Token::OpenParenthesis);
    int count = 0;
    list(Token::CloseParenthesis, [&] { add(node, ++count == 1 ? Role::Source : Role::Options, assignment()); });
    close(node);
    reportIf(count < 1 || count > 2, Problem::Misplaced, node->range);
    return node;
}

Node *Grammar::templateLiteral(bool isTagged, Node *(Grammar::*inner)())
{
    const QScopedValueRollback inside(m_stops, uint8_t{Nothing});
    Node *const node = open(Kind::TemplateLiteral);
    for (bool more = true; more;) {
        if (!atTemplate()) {
            fail();
            break;
        }
        more = at(Token::TemplateOpen);
        reportIf(m_lexer.isIrregular() && !isTagged, Problem::UnexpectedToken, tokenRange());
        Node *const element = leaf(Kind::TemplateElement);
        element->range = {element->range.start + 1, element->range.end - (more ? 2 : 1)};
        element->text = codeIn(element->range);
        add(add(node, Role::Quasis, element), Role::Expressions, more ? (this->*inner)() : nullptr);
        if (more && !at(Token::CloseBrace)) {
            fail();
        } else if (more) {
            m_lexer.rereadAsTemplate();
        }
    }
    return close(node);
}

Node *Grammar::arrayLiteral()
{
    Node *const array = open(Kind::ArrayExpression);
    m_lexer.advance();
    list(Token::CloseBracket,
         [&] { add(array, Role::Elements, at(Token::Comma) ? nullptr : spreadOr(&Grammar::assignmentOrPattern)); });
    return close(array);
}

Node *Grammar::objectLiteral()
{
    Node *const object = open(Kind::ObjectExpression);
    m_lexer.advance();
    bool hasPrototype = false;
    list(Token::CloseBrace, [&] {
        const int from = start();
        Node *const entry = spreadOr(at(Token::Ellipsis) ? &Grammar::assignmentOrPattern : &Grammar::property);
        if (setsPrototype(*entry) && std::exchange(hasPrototype, true) && m_coverError == nowhere) {
            m_coverError = from;
        }
        add(object, Role::Properties, entry);
        if (!at(Token::Comma) && !at(Token::CloseBrace)) {
            fail();
        }
        recover(from, Token::Comma);
    });
    return close(object);
}

/// Whether the word at hand comes before a member's name, and is not that name itself.
bool Grammar::atModifier() const
{
    const Token next = m_lexer.next().token();
    return (next >= Token::Name && next <= Token::String) || next == Token::OpenBracket || next == Token::Star;
}

Grammar::Form Grammar::methodModifiers(Node *owner, uint16_t &functionFlags)
{
    if ((at(Word::Get) || at(Word::Set)) && atModifier() && m_lexer.next().token() != Token::Star) {
        owner->text = take();
        return owner->text == u"get" ? Form::Getter : Form::Setter;
    }
    if (at(Word::Async) && atModifier() && !m_lexer.next().followsLineBreak()) {
        m_lexer.advance();
        functionFlags |= Node::Async;
    }
    if (eat(Token::Star)) {
        functionFlags |= Node::Generator;
    }
    return functionFlags != 0 ? Form::Method : Form::Plain;
}

void Grammar::propertyKey(Node *owner)
{
    if (at(Token::OpenBracket)) {
        const QScopedValueRollback inside(m_stops, uint8_t{Nothing});
        m_lexer.advance();
        add(owner, Role::Key, assignment())->flags |= Node::Computed;
        expect(Token::CloseBracket);
    } else {
        add(owner, Role::Key, at(Token::String) || at(Token::Number) ? literal() : anyName());
    }
}

Node *Grammar::property()
{
    Node *const node = open(Kind::Property);
    uint16_t flags = 0;
    const Form form = methodModifiers(node, flags);
    propertyKey(node);
    if (form == Form::Plain && m_typeScript && at(Token::Less)) [[unlikely]] {
        // Babel reads type parameters after any key, not only after that of a method.
        add(node, Role::TypeParameters, attempt([this] {
                Node *const parameters = typeParameters();
                return at(Token::OpenParenthesis) ? nullptr : parameters;
            }));
    }
    if (form == Form::Plain && eat(Token::Colon)) {
        return close(add(node, Role::Value, assignmentOrPattern()));
    }
    if (form != Form::Plain || at(Token::OpenParenthesis) || (m_typeScript && at(Token::Less))) {
        node->text = node->text.empty() ? u"method" : node->text;
        return close(add(node, Role::Value, method(std::max(form, Form::Method), flags, false)));
    }
    if (at(Token::Assign) && m_coverError == nowhere) {
        m_coverError = start();
    }
    return close(add(node, Role::Value, shorthandValue(node, Node::Reads)));
}

/// For `{ a }` and `{ a = 1 }`, where the key has been read.
Node *Grammar::shorthandValue(Node *property, Node::Flag use)
{
    const Node &latest = *property->firstChild;
    const Node &key = latest.role == Role::TypeParameters ? *latest.next : latest;
    if (!key.is(Kind::Identifier) || property->has(Node::Computed)) {
        return missing();
    }
    property->flags |= Node::Shorthand;
    Node *const name = copyOf(key);
    name->flags = use;
    checkVariableName(*name, wordSpelt(name->text));
    return withDefault(key.range.start, name);
}

} // namespace vuescope::js
