#include "parser/js/grammar.h"

// What stands in parentheses is read as expressions, and turned into parameters if an arrow follows.
namespace vuescope::js {

Node *Grammar::parameterLike(bool &mustBeArrow)
{
    const int from = start();
    Node *const item = spreadOr(&Grammar::assignmentOrPattern);
    if (!m_typeScript || (!at(Token::Question) && !at(Token::Colon))) {
        return item;
    }
    mustBeArrow = true;
    reportIf(item->is(Kind::AssignmentExpression), Problem::InvalidTarget, item->range);
    return withDefault(from, annotated(item, true));
}

Node *Grammar::parenthesizedOrArrow()
{
    const bool mayBeArrow = start() == m_arrowAt;
    const int outer = std::exchange(m_coverError, nowhere);
    Node *const items = open(Kind::SequenceExpression);
    m_lexer.advance();
    CodeRange inner{start(), start()};
    bool mustBeArrow = false;
    bool endsInComma = true;
    list(Token::CloseParenthesis, [&] {
        mustBeArrow = mustBeArrow || at(Token::Ellipsis);
        add(items, Role::Expressions, parameterLike(mustBeArrow));
        inner.end = std::max(inner.start, previousEnd());
        endsInComma = at(Token::Comma);
    });
    const int own = std::exchange(m_coverError, outer);
    if (Node *const arrow = mayBeArrow ? arrowAfterList(items, 0) : nullptr) {
        return arrow;
    }
    reportIf(own != nowhere, Problem::Misplaced, {own, own + 1});
    if (items->firstChild == nullptr) {
        return missing();
    }
    reportIf(mustBeArrow || endsInComma, Problem::UnexpectedToken, tokenRange());
    Node *const node = items->firstChild->next == nullptr ? items->firstChild : close(items);
    items->range = inner;
    node->flags |= Node::Parenthesized;
    return node;
}

/// `async` is a name like any other, unless a function or an arrow's parameters follow on its line.
Node *Grammar::asyncOperand()
{
    const Lexer next = m_lexer.next();
    const int from = start();
    if (next.word() == Word::Function && !next.followsLineBreak()) {
        return function(Kind::FunctionExpression, false);
    }
    const bool mayBeArrow = from == m_arrowAt && !next.followsLineBreak();
    const bool namesParameter = mayBeArrow && next.token() == Token::Name && next.next().token() == Token::Arrow;
    Node *const name = variableName(Node::Reads);
    if (namesParameter || (mayBeArrow && at(Token::Arrow))) {
        Node *const items =
            wrap(Kind::SequenceExpression, from, Role::Params, namesParameter ? variableName(Node::Reads) : name);
        Node *const arrow = arrowAfterList(items, namesParameter ? Node::Async : 0);
        return arrow != nullptr ? arrow : missing();
    }
    if (Node *const arrow = mayBeArrow && m_typeScript && at(Token::Less) ? genericArrow(from, Node::Async) : nullptr) {
        return arrow;
    }
    if (!mayBeArrow || !eat(Token::OpenParenthesis)) {
        return name;
    }
    const int outer = std::exchange(m_coverError, nowhere);
    Node *const call = open(Kind::CallExpression, from);
    bool mustBeArrow = false;
    list(Token::CloseParenthesis, [&] { add(call, Role::Arguments, parameterLike(mustBeArrow)); });
    const int own = std::exchange(m_coverError, outer);
    if (Node *const arrow = arrowAfterList(call, Node::Async)) {
        return arrow;
    }
    reportIf(own != nowhere || mustBeArrow, Problem::UnexpectedToken, tokenRange());
    return add(close(call), Role::Callee, name);
}

/// `list` is still open. Null where no arrow follows it.
Node *Grammar::arrowAfterList(Node *list, uint16_t flags)
{
    Node *const result = m_typeScript && at(Token::Colon) ? arrowReturnType() : nullptr;
    if (!atOnLine(Token::Arrow)) {
        return nullptr;
    }
    const int from = list->range.start;
    reportIf(m_lastSuspension >= from || (flags == Node::Async && m_lastAwaitName >= from), Problem::Misplaced,
             {from, previousEnd()});
    list->kind = Kind::ArrowFunctionExpression;
    list->flags = flags;
    for (Node *item = list->firstChild; item != nullptr; item = item->next) {
        reportIf(item->is(Kind::SpreadElement) && item != list->firstChild, Problem::Misplaced, item->range);
        item->role = Role::Params;
        toPattern(item, Target::Binding);
    }
    return arrowBody(add(list, Role::ReturnType, result));
}

Node *Grammar::arrowReturnType()
{
    return attempt([this]() -> Node * {
        Node *const result = returnType(Token::Colon);
        if (!atOnLine(Token::Arrow) || (m_stops & AtColon) == 0) {
            return atOnLine(Token::Arrow) ? result : nullptr;
        }
        // In `a ? (b) : c => d` the colon is the condition's, unless another follows.
        bool anotherFollows = false;
        attempt([&] {
            arrowBody(open(Kind::ArrowFunctionExpression));
            anotherFollows = at(Token::Colon);
            return nullptr;
        });
        return anotherFollows ? result : nullptr;
    });
}

/// `<T>(a: T) => b`, or null.
Node *Grammar::genericArrow(int from, uint16_t flags)
{
    Node *const head = attempt([&] {
        Node *const arrow = open(Kind::ArrowFunctionExpression, from);
        arrow->flags = flags;
        add(arrow, Role::TypeParameters, typeParameters());
        expect(Token::OpenParenthesis);
        parameters(arrow, Role::Params, Token::CloseParenthesis);
        add(arrow, Role::ReturnType, returnType(Token::Colon));
        return atOnLine(Token::Arrow) ? arrow : nullptr;
    });
    return head != nullptr ? arrowBody(head) : nullptr;
}

Node *Grammar::arrowBody(Node *arrow)
{
    const QScopedValueRollback suspension(m_lastSuspension);
    const QScopedValueRollback awaitName(m_lastAwaitName);
    const QScopedValueRollback outer(m_context);
    m_context.allowsReturn = true;
    m_context.allowsAwait = arrow->has(Node::Async);
    m_context.allowsYield = m_context.allowsBreak = m_context.allowsContinue = m_context.inParameters = false;
    m_context.firstLabel = static_cast<uint32_t>(m_labels.size());
    m_lexer.advance();
    if (at(Token::OpenBrace)) {
        functionBody(arrow, true);
    } else {
        checkParameters(*arrow, true, false);
        add(arrow, Role::Body, assignment());
    }
    return close(arrow);
}

} // namespace vuescope::js
