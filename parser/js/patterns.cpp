#include "parser/js/grammar.h"

namespace vuescope::js {

Node *Grammar::bindingTarget()
{
    if (!at(Token::OpenBracket) && !at(Token::OpenBrace)) {
        return variableName(Node::Declares);
    }
    const Deeper level(*this);
    const bool isArray = at(Token::OpenBracket);
    Node *const pattern = open(isArray ? Kind::ArrayPattern : Kind::ObjectPattern);
    m_lexer.advance();
    list(isArray ? Token::CloseBracket : Token::CloseBrace, [&] {
        if (at(Token::Ellipsis)) {
            Node *const rest = open(Kind::RestElement);
            m_lexer.advance();
            close(add(rest, Role::Argument, isArray ? bindingTarget() : variableName(Node::Declares)));
            reportIf(at(Token::Comma), Problem::Misplaced, tokenRange());
            add(pattern, isArray ? Role::Elements : Role::Properties, rest);
        } else if (!isArray) {
            add(pattern, Role::Properties, bindingProperty());
        } else if (!at(Token::Comma)) {
            add(pattern, Role::Elements, bindingElement());
        }
    });
    return close(pattern);
}

Node *Grammar::bindingElement()
{
    const int from = start();
    return withDefault(from, bindingTarget());
}

Node *Grammar::bindingProperty()
{
    Node *const node = open(Kind::Property);
    propertyKey(node);
    return close(add(node, Role::Value, eat(Token::Colon) ? bindingElement() : shorthandValue(node, Node::Declares)));
}

Node *Grammar::withDefault(int from, Node *target)
{
    if (!eat(Token::Assign)) {
        return target;
    }
    Node *const node = wrap(Kind::AssignmentPattern, from, Role::Left, target);
    return close(add(node, Role::Right, assignment()));
}

/// A variable or a property, as `++` and `+=` need.
void Grammar::checkSimpleTarget(Node *node)
{
    while (node->kind >= Kind::TSAsExpression && node->kind <= Kind::TSTypeAssertion) {
        node = node->is(Kind::TSTypeAssertion) ? node->firstChild->next : node->firstChild;
    }
    if (node->is(Kind::Identifier)) {
        node->flags |= Node::Writes;
        checkVariableName(*node, wordSpelt(node->text));
    } else {
        const bool isLenient = m_options.assignsToCalls && !m_context.strict && node->is(Kind::CallExpression);
        reportIf(!node->is(Kind::MemberExpression) && !isLenient, Problem::InvalidTarget, node->range);
    }
}

/// Reads an expression anew, now that a `=` or a `=>` has shown it to be a pattern.
void Grammar::toPattern(Node *node, Target target)
{
    const bool isBare = !node->has(Node::Parenthesized);
    switch (isBare ? node->kind : Kind::Missing) {
    case Kind::ObjectExpression:
    case Kind::ArrayExpression:
    case Kind::ObjectPattern:
    case Kind::ArrayPattern: toListPattern(node, target); return;
    case Kind::AssignmentExpression:
        reportIf(node->text != u"=", Problem::InvalidTarget, node->range);
        node->kind = Kind::AssignmentPattern;
        node->text = {};
        // As the target of an assignment, its left side has been read already.
        if (target == Target::Binding) {
            toPattern(node->firstChild, target);
        }
        return;
    case Kind::SpreadElement:
        node->kind = Kind::RestElement;
        reportIf(node->has(Node::BeforeComma) || node->firstChild->is(Kind::AssignmentExpression),
                 Problem::InvalidTarget, node->range);
        [[fallthrough]];
    case Kind::RestElement:
    case Kind::AssignmentPattern: toPattern(node->firstChild, target); return;
    case Kind::Property:
        reportIf(!node->text.empty(), Problem::InvalidTarget, node->range);
        toPattern(node->firstChild->next, target);
        return;
    default: break;
    }
    if (target == Target::Assignment && !node->is(Kind::CallExpression)) {
        checkSimpleTarget(node);
    } else if (isBare && node->is(Kind::Identifier)) {
        node->flags = (node->flags & Node::Optional) | Node::Declares;
        checkVariableName(*node, wordSpelt(node->text));
    } else {
        report(Problem::InvalidTarget, node->range);
    }
}

void Grammar::toListPattern(Node *node, Target target)
{
    const bool isObject = node->is(Kind::ObjectExpression) || node->is(Kind::ObjectPattern);
    node->kind = isObject ? Kind::ObjectPattern : Kind::ArrayPattern;
    for (Node *item = node->firstChild; item != nullptr && item->role != Role::TypeAnnotation; item = item->next) {
        toPattern(item, target);
        const bool restsInPattern = item->is(Kind::RestElement) && (item->firstChild->is(Kind::ObjectPattern) ||
                                                                    item->firstChild->is(Kind::ArrayPattern));
        reportIf(isObject && restsInPattern, Problem::InvalidTarget, item->range);
    }
}

} // namespace vuescope::js
