#include "parser/js/grammar.h"

namespace vuescope::js {
namespace {

constexpr int comparisonLevel = 7;
constexpr int powerLevel = 11;

/// How tightly each binary operator binds, in the order of Token from Nullish on.
constexpr std::array operatorLevels{1, 1, 2, 3,  4,  5,  6,         comparisonLevel, comparisonLevel, comparisonLevel,
                                    8, 9, 9, 10, 10, 10, powerLevel};
static_assert(operatorLevels.size() == static_cast<size_t>(Token::Power) - static_cast<size_t>(Token::Nullish) + 1);

bool mayBecomePattern(const Node &node)
{
    return (node.is(Kind::ObjectExpression) || node.is(Kind::ArrayExpression)) && !node.has(Node::Parenthesized);
}

/// `??` must not meet `&&` or `||` without parentheses.
bool mixesWith(const Node &operand, Text sign)
{
    return operand.is(Kind::LogicalExpression) && !operand.has(Node::Parenthesized) &&
           (operand.text == u"??") != (sign == u"??");
}

} // namespace

Node *Grammar::expression()
{
    const int from = start();
    Node *const first = assignment();
    return at(Token::Comma) ? sequenceFrom(from, first) : first;
}

Node *Grammar::sequenceFrom(int from, Node *first)
{
    Node *const sequence = wrap(Kind::SequenceExpression, from, Role::Expressions, first);
    while (eat(Token::Comma)) {
        add(sequence, Role::Expressions, assignment());
    }
    return close(sequence);
}

Node *Grammar::enclosed(Token opener, Token closer)
{
    const QScopedValueRollback inside(m_stops, uint8_t{Nothing});
    expect(opener);
    Node *const inner = expression();
    expect(closer);
    return inner;
}

Node *Grammar::assignment()
{
    const int outer = std::exchange(m_coverError, nowhere);
    Node *const node = assignmentOrPattern();
    reportIf(m_coverError != nowhere, Problem::Misplaced, {m_coverError, m_coverError + 1});
    m_coverError = outer;
    return node;
}

/// In `(a?) => b` and `(a?: T) => b`, the mark makes a parameter optional.
bool Grammar::atCondition() const
{
    if (!at(Token::Question) || !m_typeScript) {
        return at(Token::Question);
    }
    const Token next = m_lexer.next().token();
    return next != Token::Colon && next != Token::Comma && next != Token::CloseParenthesis && next != Token::Assign;
}

/// Leaves m_coverError set where the result is a literal that is valid only as a pattern.
Node *Grammar::assignmentOrPattern()
{
    const Deeper level(*this);
    // A chain of conditions is a loop, because a long v-else-if chain generates one. They wait, linked through `next`.
    Node *waiting = nullptr;
    Node *node = nullptr;
    while (true) {
        const int from = start();
        const int outer = std::exchange(m_coverError, nowhere);
        node = assignmentWithoutCondition();
        const bool isTest =
            atCondition() && (node->has(Node::Parenthesized) ||
                              !(node->is(Kind::ArrowFunctionExpression) || node->is(Kind::AssignmentExpression) ||
                                node->is(Kind::YieldExpression)));
        reportIf(m_coverError != nowhere && (isTest || waiting != nullptr || !mayBecomePattern(*node)),
                 Problem::Misplaced, {m_coverError, m_coverError + 1});
        m_coverError = outer != nowhere ? outer : m_coverError;
        if (!isTest) {
            break;
        }
        Node *const condition = wrap(Kind::ConditionalExpression, from, Role::Test, node);
        m_lexer.advance();
        const uint8_t stops = std::exchange(m_stops, AtColon);
        add(condition, Role::Consequent, assignment());
        m_stops = stops;
        expect(Token::Colon);
        condition->next = std::exchange(waiting, condition);
    }
    while (waiting != nullptr) {
        Node *const condition = std::exchange(waiting, waiting->next);
        condition->next = nullptr;
        node = close(add(condition, Role::Alternate, node));
    }
    return node;
}

[[gnu::always_inline]] inline Node *Grammar::assignmentWithoutCondition()
{
    if (at(Word::Yield) && m_context.allowsYield) [[unlikely]] {
        return yieldExpression();
    }
    const int from = m_arrowAt = start();
    Node *left = unary();
    if (m_lexer.token() < Token::Assign && !at(Token::Name) && !left->is(Kind::PrivateIdentifier)) {
        return left;
    }
    if (isBareArrow(left)) {
        return left;
    }
    left = binaryFrom(from, left, 0);
    if (!at(Token::Assign) && !at(Token::CompoundAssign)) {
        return left;
    }
    const bool isCast =
        left->is(Kind::TSAsExpression) || left->is(Kind::TSSatisfiesExpression) || left->is(Kind::TSTypeAssertion);
    reportIf(isCast && !left->has(Node::Parenthesized), Problem::InvalidTarget, left->range);
    if (at(Token::Assign) && mayBecomePattern(*left)) {
        toPattern(left, Target::Assignment);
        m_coverError = nowhere;
    } else {
        const Text assignment = codeIn(tokenRange());
        reportIf(left->is(Kind::CallExpression) &&
                     (assignment == u"&&=" || assignment == u"||=" || assignment == u"?\?="),
                 Problem::InvalidTarget, left->range);
        checkSimpleTarget(left);
    }
    Node *const node = wrap(Kind::AssignmentExpression, from, Role::Left, left);
    node->text = take();
    return close(add(node, Role::Right, assignment()));
}

Node *Grammar::yieldExpression()
{
    reportIf(m_context.inParameters, Problem::Misplaced, tokenRange());
    m_lastSuspension = start();
    Node *const node = open(Kind::YieldExpression);
    m_lexer.advance();
    if (atOnLine(Token::Star)) {
        node->text = take();
    }
    if (!node->text.empty() || (!m_lexer.followsLineBreak() && startsExpression(m_lexer))) {
        add(node, Role::Argument, assignment());
    }
    return close(node);
}

/// Of the operator at hand, or 0.
int Grammar::precedence() const
{
    if (m_lexer.token() >= Token::Nullish) {
        return operatorLevels[static_cast<size_t>(m_lexer.token()) - static_cast<size_t>(Token::Nullish)];
    }
    const bool isOperator = at(Word::Instanceof) || (at(Word::In) && (m_stops & AtIn) == 0) ||
                            (m_typeScript && (atOnLine(Word::As) || atOnLine(Word::Satisfies)));
    return isOperator ? comparisonLevel : 0;
}

/// Takes the operators that bind more tightly than `weakest`.
Node *Grammar::binaryFrom(int from, Node *left, int weakest)
{
    reportIf(left->is(Kind::PrivateIdentifier) && (!at(Word::In) || precedence() <= weakest), Problem::Misplaced,
             left->range);
    for (int level = precedence(); level > weakest; level = precedence()) {
        if (at(Word::As) || at(Word::Satisfies)) {
            left = wrap(take() == u"as" ? Kind::TSAsExpression : Kind::TSSatisfiesExpression, from, Role::Expression,
                        left);
            close(add(left, Role::TypeAnnotation, assertedType()));
            continue;
        }
        const bool isLogical = m_lexer.token() >= Token::Nullish && m_lexer.token() <= Token::And;
        const bool isSigned =
            (left->is(Kind::UnaryExpression) || left->is(Kind::AwaitExpression)) && !left->has(Node::Parenthesized);
        const CodeRange sign = tokenRange();
        Node *const node = wrap(isLogical ? Kind::LogicalExpression : Kind::BinaryExpression, from, Role::Left, left);
        node->text = take();
        const Deeper deeper(*this);
        const int rightStart = start();
        Node *const right = binaryFrom(rightStart, unary(), level == powerLevel ? level - 1 : level);
        reportIf(isLogical ? mixesWith(*left, node->text) || mixesWith(*right, node->text)
                           : level == powerLevel && isSigned,
                 Problem::Misplaced, sign);
        left = close(add(node, Role::Right, right));
    }
    return left;
}

Node *Grammar::unary()
{
    const Token token = m_lexer.token();
    const bool isPrefix =
        token == Token::Name
            ? m_lexer.word() != Word::None &&
                  (at(Word::Typeof) || at(Word::Void) || at(Word::Delete) || (at(Word::Await) && m_context.allowsAwait))
            : token == Token::Not || token == Token::Tilde || token == Token::Increment || token == Token::Plus ||
                  token == Token::Minus;
    if (isPrefix) {
        return prefixed();
    }
    if (token == Token::PrivateName) [[unlikely]] {
        return privateName(Node::Reads);
    }
    if (token == Token::Less && m_typeScript && !m_options.language.jsx) [[unlikely]] {
        return angleOperand();
    }
    const int from = start();
    Node *const operand = leftSide();
    if (!atOnLine(Token::Increment)) {
        return operand;
    }
    checkSimpleTarget(operand);
    Node *const update = wrap(Kind::UpdateExpression, from, Role::Argument, operand);
    update->text = take();
    return close(update);
}

Node *Grammar::prefixed()
{
    const Deeper level(*this);
    const bool deletes = at(Word::Delete);
    Node *const node = open(at(Token::Increment) ? Kind::UpdateExpression
                            : at(Word::Await)    ? Kind::AwaitExpression
                                                 : Kind::UnaryExpression);
    if (node->is(Kind::AwaitExpression)) {
        reportIf(m_context.inParameters, Problem::Misplaced, tokenRange());
        m_lastSuspension = start();
        m_lexer.advance();
    } else {
        node->flags = Node::Prefix;
        node->text = take();
    }
    Node *const argument = unary();
    reportIf(argument->is(Kind::PrivateIdentifier), Problem::Misplaced, argument->range);
    if (node->is(Kind::UpdateExpression)) {
        checkSimpleTarget(argument);
    } else if (deletes) {
        checkDelete(*argument);
    }
    return close(add(node, Role::Argument, argument));
}

void Grammar::checkDelete(const Node &argument)
{
    if (argument.is(Kind::Identifier)) {
        reportIfStrict(Problem::DeleteOfVariable, argument.range);
    }
    const Node &access = argument.is(Kind::ChainExpression) ? *argument.firstChild : argument;
    reportIf(access.is(Kind::MemberExpression) && access.child(Role::Property)->is(Kind::PrivateIdentifier),
             Problem::InvalidTarget, argument.range);
}

} // namespace vuescope::js
