#include "parser/js/grammar.h"

// What follows a `>` or a `}` is text or code depending on where the node stands, so its last character is taken by
// endJsx, which is told.
namespace vuescope::js {

Node *Grammar::endJsx(Node *node, bool isChild)
{
    if (isChild) {
        m_lexer.advanceToJsxChild();
    } else {
        m_lexer.advance();
    }
    // An element's last tag ends with it.
    const bool isElement = node->is(Kind::JSXElement) || node->is(Kind::JSXFragment);
    if (isElement && !m_failed) {
        node->firstChild->range.end = previousEnd();
    }
    return close(node);
}

void Grammar::requireTagEnd()
{
    if (atCharacter(u'>')) {
        m_lexer.shortenToOneCharacter();
    } else {
        fail();
    }
}

/// From after its `<`, which stood at `from`.
Node *Grammar::jsxElement(int from)
{
    const Deeper level(*this);
    const QScopedValueRollback inside(m_stops, uint8_t{Nothing});
    const bool isFragment = atCharacter(u'>');
    Node *const element = open(isFragment ? Kind::JSXFragment : Kind::JSXElement, from);
    Node *const opening = open(isFragment ? Kind::JSXOpeningFragment : Kind::JSXOpeningElement, from);
    Node *const name = isFragment ? nullptr : jsxTagName();
    add(add(opening, Role::Name, name), Role::TypeParameters, typeArguments());
    while (at(Token::Name) || at(Token::OpenBrace)) {
        add(opening, Role::Attributes, jsxAttribute());
    }
    const bool closesItself = eat(Token::Slash);
    requireTagEnd();
    add(element, isFragment ? Role::OpeningFragment : Role::OpeningElement,
        closesItself ? close(opening) : endJsx(opening, true));
    if (!closesItself) {
        jsxChildren(element, name);
    }
    return element;
}

void Grammar::jsxChildren(Node *element, const Node *name)
{
    while (!at(Token::End)) {
        const int from = start();
        if (at(Token::JsxText)) {
            Node *const text = open(Kind::JSXText);
            text->text = m_lexer.text();
            add(element, Role::Children, endJsx(text, true));
        } else if (at(Token::OpenBrace)) {
            add(element, Role::Children, jsxContainer(true));
        } else if (eat(Token::Less) && !eat(Token::Slash)) {
            add(element, Role::Children, endJsx(jsxElement(from), true));
        } else {
            Node *const closing = open(name != nullptr ? Kind::JSXClosingElement : Kind::JSXClosingFragment, from);
            Node *const closed = name != nullptr ? jsxTagName() : nullptr;
            reportIf(closed != nullptr && codeIn(closed->range) != codeIn(name->range), Problem::UnexpectedToken,
                     {from, previousEnd()});
            requireTagEnd();
            add(element, name != nullptr ? Role::ClosingElement : Role::ClosingFragment,
                close(add(closing, Role::Name, closed)));
            return;
        }
    }
    fail();
}

Node *Grammar::jsxName()
{
    const auto part = [this] {
        if (!at(Token::Name)) {
            return missing();
        }
        m_lexer.extendAsJsxName();
        return leaf(Kind::JSXIdentifier);
    };
    Node *const first = part();
    if (!eat(Token::Colon)) {
        return first;
    }
    Node *const node = wrap(Kind::JSXNamespacedName, first->range.start, Role::Namespace, first);
    return close(add(node, Role::Name, part()));
}

Node *Grammar::jsxTagName()
{
    const int from = start();
    Node *name = jsxName();
    // A small first letter means an element of the platform.
    if (name->is(Kind::JSXIdentifier) && (at(Token::Dot) || !isAsciiLower(name->text.front())) &&
        name->text != u"this") {
        name->flags = Node::Reads;
    }
    while (eat(Token::Dot)) {
        name = wrap(Kind::JSXMemberExpression, from, Role::Object, name);
        close(add(name, Role::Property, at(Token::Name) ? leaf(Kind::JSXIdentifier) : missing()));
    }
    return name;
}

Node *Grammar::jsxAttribute()
{
    Node *const node = open(Kind::JSXAttribute);
    if (eat(Token::OpenBrace)) {
        node->kind = Kind::JSXSpreadAttribute;
        expect(Token::Ellipsis);
        add(node, Role::Argument, assignment());
        expect(Token::CloseBrace);
        return close(node);
    }
    add(node, Role::Name, jsxName());
    if (at(Token::Assign)) {
        m_lexer.advanceToJsxValue();
        const int from = start();
        add(node, Role::Value,
            at(Token::OpenBrace) ? jsxContainer(false)
            : eat(Token::Less)   ? endJsx(jsxElement(from), false)
                                 : stringLiteral());
    }
    return close(node);
}

Node *Grammar::jsxContainer(bool isChild)
{
    Node *const node = open(Kind::JSXExpressionContainer);
    m_lexer.advance();
    if (at(Token::CloseBrace) && isChild) {
        Node *const empty = open(Kind::JSXEmptyExpression, previousEnd());
        empty->range.end = start();
        add(node, Role::Expression, empty);
    } else {
        node->kind = isChild && eat(Token::Ellipsis) ? Kind::JSXSpreadChild : node->kind;
        add(node, Role::Expression, expression());
    }
    if (!at(Token::CloseBrace)) {
        fail();
    }
    return endJsx(node, isChild);
}

} // namespace vuescope::js
