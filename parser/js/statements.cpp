#include "parser/js/grammar.h"

namespace vuescope::js {

/// Reads up to and including `closer`. Returns whether a directive asked for strict code.
bool Grammar::statements(Node *owner, Place place, Token closer, bool hasDirectives)
{
    bool asksForStrict = false;
    const Node *legacy = nullptr;
    while (!at(closer) && !at(Token::End)) {
        const int from = start();
        hasDirectives = hasDirectives && at(Token::String);
        Node *const node = statement(place);
        add(owner, Role::Body, node);
        recover(from, Token::Semicolon);
        hasDirectives = hasDirectives && node->is(Kind::ExpressionStatement) && node->firstChild->is(Kind::Literal);
        if (hasDirectives) {
            const Node &directive = *node->firstChild;
            legacy = directive.has(Node::Legacy) ? &directive : legacy;
            asksForStrict = asksForStrict || directive.text.substr(1, directive.text.size() - 2) == u"use strict";
            m_context.strict = m_context.strict || asksForStrict;
        }
    }
    if (asksForStrict) {
        owner->text = u"use strict";
        reportIf(legacy != nullptr, Problem::LegacyOctal, legacy != nullptr ? legacy->range : CodeRange());
    }
    expect(closer);
    return asksForStrict;
}

Node *Grammar::statement(Place place)
{
    const Deeper level(*this);
    if (at(Token::OpenBrace)) {
        return block();
    }
    if (at(Token::Semicolon)) {
        return endStatement(open(Kind::EmptyStatement));
    }
    if (m_lexer.word() == Word::None && !at(Token::At)) {
        return expressionOrLabel(place);
    }
    Node *node = keywordStatement(place);
    node = node != nullptr ? node : declaration(place);
    return node != nullptr ? node : expressionOrLabel(place);
}

/// Null where the word at hand starts no such statement.
Node *Grammar::keywordStatement(Place place)
{
    const auto after = [this](Kind kind) {
        Node *const node = open(kind);
        m_lexer.advance();
        return node;
    };
    const auto condition = [this] { return enclosed(Token::OpenParenthesis, Token::CloseParenthesis); };
    Node *node = nullptr;
    switch (m_lexer.word()) {
    case Word::Return:
        reportIf(!m_context.allowsReturn, Problem::Misplaced, tokenRange());
        return returnRest(after(Kind::ReturnStatement));
    case Word::If: return ifStatement();
    case Word::Var: return endStatement(variables(false));
    case Word::For: return forStatement();
    case Word::Switch: return switchStatement();
    case Word::Try: return tryStatement();
    case Word::Break: return jump(Kind::BreakStatement);
    case Word::Continue: return jump(Kind::ContinueStatement);
    case Word::Debugger: return endStatement(after(Kind::DebuggerStatement));
    case Word::Throw:
        node = after(Kind::ThrowStatement);
        return endStatement(add(node, Role::Argument, m_lexer.followsLineBreak() ? missing() : expression()));
    case Word::While:
        node = after(Kind::WhileStatement);
        add(node, Role::Test, condition());
        return close(add(node, Role::Body, loopBody()));
    case Word::Do:
        node = after(Kind::DoWhileStatement);
        add(node, Role::Body, loopBody());
        expect(Word::While);
        add(node, Role::Test, condition());
        eat(Token::Semicolon);
        return close(node);
    case Word::With:
        reportIfStrict(Problem::WithStatement, tokenRange());
        node = after(Kind::WithStatement);
        add(node, Role::Object, condition());
        return close(add(node, Role::Body, statement(Place::Body)));
    case Word::Import:
        if (const Token next = m_lexer.next().token(); next == Token::OpenParenthesis || next == Token::Dot) {
            return nullptr;
        }
        [[fallthrough]];
    case Word::Export:
        reportIf(place != Place::Top || m_options.goal != Goal::Module, Problem::Misplaced, tokenRange());
        return at(Word::Import) ? importDeclaration() : exportDeclaration(nullptr);
    default: return nullptr;
    }
}

/// `const`, or a `let`, `using` or `await using` that is no mere name.
bool Grammar::atDeclarationKeyword() const
{
    if (!at(Word::Let) && !at(Word::Using) && !(at(Word::Await) && m_context.allowsAwait)) {
        return at(Word::Const);
    }
    Lexer next = m_lexer.next();
    if (at(Word::Await)) {
        if (next.word() != Word::Using || next.followsLineBreak()) {
            return false;
        }
        next.advance();
    }
    const bool namesVariable =
        next.token() == Token::Name && next.word() != Word::In && next.word() != Word::Instanceof;
    if (at(Word::Let)) {
        return namesVariable || next.token() == Token::OpenBracket || next.token() == Token::OpenBrace;
    }
    return namesVariable && !next.followsLineBreak() &&
           (next.word() != Word::Of || next.next().token() == Token::Assign);
}

/// A function, a class, a lexical variable or one of TypeScript's. Null where none starts here.
Node *Grammar::declaration(Place place)
{
    const bool inList = place <= Place::List;
    Node *node = m_typeScript ? typeScriptDeclaration() : nullptr;
    if (node != nullptr) {
        return node;
    }
    if (at(Word::Function) ||
        (at(Word::Async) && m_lexer.next().word() == Word::Function && !m_lexer.next().followsLineBreak())) {
        node = function(Kind::FunctionDeclaration, true);
        // Old sloppy code has plain functions under `if` and under labels.
        if (place == Place::Clause && node->flags == 0) {
            reportIfStrict(Problem::Misplaced, {node->range.start, node->range.start + lengthOf(u"function")});
            return node;
        }
    } else if (at(Word::Class) || at(Token::At)) {
        node = open(Kind::ClassDeclaration);
        decorators(node);
        node = at(Word::Export) && place == Place::Top ? exportDeclaration(node) : classNode(node, true);
    } else if (atDeclarationKeyword() && (inList || !at(Word::Let) || m_lexer.next().token() == Token::OpenBracket)) {
        node = endStatement(variables(false));
    }
    reportIf(node != nullptr && !inList, Problem::Misplaced, node != nullptr ? node->range : CodeRange());
    return node;
}

Node *Grammar::expressionOrLabel(Place place)
{
    const int from = start();
    Node *const inner = expression();
    if (!at(Token::Colon) || !inner->is(Kind::Identifier) || inner->has(Node::Parenthesized)) [[likely]] {
        return endStatement(wrap(Kind::ExpressionStatement, from, Role::Expression, inner));
    }
    inner->flags = 0;
    m_lexer.advance();
    const std::span outer = std::span(m_labels).subspan(m_context.firstLabel);
    reportIf(std::ranges::contains(outer, inner->text, &Label::name), Problem::Redeclaration, inner->range);
    m_labels.push_back({inner->text, start()});
    // The labels directly before this one name the same statement.
    for (auto label = m_labels.rbegin() + 1; label != m_labels.rend() && label->statementStart == from; ++label) {
        label->statementStart = start();
    }
    Node *const node = wrap(Kind::LabeledStatement, from, Role::Label, inner);
    const bool followsLabel = m_labels.size() > 1 && m_labels.end()[-2].statementStart == start();
    add(node, Role::Body,
        statement(place <= Place::List || (place == Place::Clause && followsLabel) ? Place::Clause : Place::Body));
    m_labels.pop_back();
    return close(node);
}

Node *Grammar::block()
{
    Node *const node = open(Kind::BlockStatement);
    expect(Token::OpenBrace);
    statements(node, Place::List, Token::CloseBrace);
    return close(node);
}

Node *Grammar::endStatement(Node *node)
{
    if (!atStatementEnd()) {
        fail();
    }
    eat(Token::Semicolon);
    return close(node);
}

/// The declaration is left open.
Node *Grammar::variables(bool inLoopHead)
{
    Node *const node = open(Kind::VariableDeclaration);
    const bool awaits = eat(Word::Await);
    node->text = take();
    node->text = awaits ? u"await using" : node->text;
    const bool isLexical = node->text != u"var";
    const bool disposes = node->text.ends_with(u"using");
    m_needsScopes = m_needsScopes || isLexical;
    do {
        Node *const declarator = open(Kind::VariableDeclarator);
        Node *const target = annotated(disposes ? variableName(Node::Declares) : bindingTarget(), false);
        add(add(declarator, Role::Id, target), Role::Init, eat(Token::Assign) ? assignment() : nullptr);
        const bool needsValue = !target->is(Kind::Identifier) || (isLexical && node->text != u"let");
        const bool getsValue =
            declarator->firstChild != target || m_context.ambient || (inLoopHead && (at(Word::In) || at(Word::Of)));
        reportIf(needsValue && !getsValue, Problem::UnexpectedToken, tokenRange());
        add(node, Role::Declarations, close(declarator));
    } while (eat(Token::Comma));
    return node;
}

Node *Grammar::ifStatement()
{
    // A chain of `else if` is a loop. The statements wait, linked through `next`.
    Node *waiting = nullptr;
    Node *last = nullptr;
    for (bool more = true; more;) {
        Node *const node = open(Kind::IfStatement);
        m_lexer.advance();
        add(node, Role::Test, enclosed(Token::OpenParenthesis, Token::CloseParenthesis));
        add(node, Role::Consequent, statement(Place::Clause))->next = std::exchange(waiting, node);
        const bool hasElse = eat(Word::Else);
        more = hasElse && at(Word::If);
        last = hasElse && !more ? statement(Place::Clause) : nullptr;
    }
    while (waiting != nullptr) {
        Node *const node = std::exchange(waiting, waiting->next);
        node->next = nullptr;
        last = close(add(node, Role::Alternate, last));
    }
    return last;
}

Node *Grammar::loopBody()
{
    const QScopedValueRollback outer(m_context);
    m_context.allowsBreak = m_context.allowsContinue = true;
    return statement(Place::Body);
}

Node *Grammar::forStatement()
{
    Node *const node = open(Kind::ForStatement);
    m_lexer.advance();
    node->flags = m_context.allowsAwait && eat(Word::Await) ? Node::Async : 0;
    expect(Token::OpenParenthesis);
    const int from = start();
    const bool startsBadly =
        at(Word::Let) || (at(Word::Async) && m_lexer.next().word() == Word::Of && node->flags == 0);
    const int outerCover = std::exchange(m_coverError, nowhere);
    const uint8_t outerStops = std::exchange(m_stops, AtIn);
    Node *first = at(Word::Var) || atDeclarationKeyword() ? close(variables(true))
                  : at(Token::Semicolon)                  ? nullptr
                                                          : assignmentOrPattern();
    const bool iterates = first != nullptr && (at(Word::In) || at(Word::Of));
    first = first != nullptr && at(Token::Comma) ? sequenceFrom(from, first) : first;
    reportIf(m_coverError != nowhere && !iterates, Problem::Misplaced, {m_coverError, m_coverError + 1});
    m_coverError = outerCover;
    m_stops = outerStops;
    reportIf(at(Word::Of) ? iterates && startsBadly && !first->is(Kind::VariableDeclaration) : node->flags != 0,
             Problem::Misplaced, tokenRange());
    if (iterates) {
        return forEachRest(node, first);
    }
    add(node, Role::Init, first);
    expect(Token::Semicolon);
    add(node, Role::Test, at(Token::Semicolon) ? nullptr : expression());
    expect(Token::Semicolon);
    add(node, Role::Update, at(Token::CloseParenthesis) ? nullptr : expression());
    expect(Token::CloseParenthesis);
    return close(add(node, Role::Body, loopBody()));
}

Node *Grammar::forEachRest(Node *loop, Node *left)
{
    const bool isOf = at(Word::Of);
    if (left->is(Kind::VariableDeclaration)) {
        const Node &declarator = *left->firstChild;
        // `for (var a = 0 in b)` lives on in sloppy code.
        const bool mayHaveValue = !isOf && left->text == u"var" && declarator.firstChild->is(Kind::Identifier);
        if (mayHaveValue && declarator.child(Role::Init) != nullptr) {
            reportIfStrict(Problem::InvalidTarget, left->range);
        }
        reportIf(declarator.next != nullptr || (declarator.child(Role::Init) != nullptr && !mayHaveValue) ||
                     (!isOf && left->text.ends_with(u"using")),
                 Problem::InvalidTarget, left->range);
    } else {
        reportIf(left->is(Kind::AssignmentExpression), Problem::InvalidTarget, left->range);
        toPattern(left, Target::Assignment);
    }
    loop->kind = isOf ? Kind::ForOfStatement : Kind::ForInStatement;
    m_lexer.advance();
    add(add(loop, Role::Left, left), Role::Right, isOf ? assignment() : expression());
    expect(Token::CloseParenthesis);
    return close(add(loop, Role::Body, loopBody()));
}

Node *Grammar::jump(Kind kind)
{
    const CodeRange keyword = tokenRange();
    Node *const node = open(kind);
    m_lexer.advance();
    const bool continues = kind == Kind::ContinueStatement;
    if (atStatementEnd()) {
        reportIf(continues ? !m_context.allowsContinue : !m_context.allowsBreak, Problem::Misplaced, keyword);
        return endStatement(node);
    }
    Node *const name = variableName(Node::Reads);
    name->flags = 0;
    const auto isTarget = [&](const Label &label) {
        const Word first = label.name == name->text
                               ? Lexer(m_code.substr(static_cast<size_t>(label.statementStart - m_origin)), {}).word()
                               : Word::None;
        return label.name == name->text &&
               (!continues || first == Word::For || first == Word::While || first == Word::Do);
    };
    reportIf(std::ranges::none_of(std::span(m_labels).subspan(m_context.firstLabel), isTarget), Problem::Undeclared,
             name->range);
    return endStatement(add(node, Role::Label, name));
}

Node *Grammar::returnRest(Node *node)
{
    return endStatement(add(node, Role::Argument, atStatementEnd() ? nullptr : expression()));
}

Node *Grammar::switchStatement()
{
    Node *const node = open(Kind::SwitchStatement);
    m_lexer.advance();
    add(node, Role::Discriminant, enclosed(Token::OpenParenthesis, Token::CloseParenthesis));
    expect(Token::OpenBrace);
    const QScopedValueRollback inside(m_context.allowsBreak, true);
    const auto atClause = [this] { return at(Word::Case) || at(Word::Default); };
    for (bool hasDefault = false; atClause();) {
        Node *const clause = open(Kind::SwitchCase);
        reportIf(at(Word::Default) && std::exchange(hasDefault, true), Problem::Redeclaration, tokenRange());
        const QScopedValueRollback test(m_stops, uint8_t{AtColon});
        add(clause, Role::Test, take() == u"case" ? expression() : nullptr);
        m_stops = Nothing;
        expect(Token::Colon);
        while (!atClause() && !at(Token::CloseBrace) && !at(Token::End)) {
            const int from = start();
            add(clause, Role::Consequent, statement(Place::List));
            recover(from, Token::Semicolon);
        }
        add(node, Role::Cases, close(clause));
    }
    expect(Token::CloseBrace);
    return close(node);
}

Node *Grammar::tryStatement()
{
    Node *const node = open(Kind::TryStatement);
    m_lexer.advance();
    add(node, Role::Block, block());
    if (!at(Word::Catch) && !at(Word::Finally)) {
        fail();
    }
    if (at(Word::Catch)) {
        Node *const handler = open(Kind::CatchClause);
        m_lexer.advance();
        if (eat(Token::OpenParenthesis)) {
            m_needsScopes = true;
            add(handler, Role::Param, annotated(bindingTarget(), false));
            expect(Token::CloseParenthesis);
        }
        add(node, Role::Handler, close(add(handler, Role::Body, block())));
    }
    return close(add(node, Role::Finalizer, eat(Word::Finally) ? block() : nullptr));
}

} // namespace vuescope::js
