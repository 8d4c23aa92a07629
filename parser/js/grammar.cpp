#include "parser/js/grammar.h"

#include "parser/js/scopes.h"

namespace vuescope::js {

Tree parse(Text code, const ParseOptions &options, Arena &arena)
{
    Tree tree;
    Grammar grammar(code, options, arena, tree);
    Node *const root = grammar.program();
    tree.root = root;
    const bool hasStrictFaults = std::ranges::any_of(
        tree.strictFaults, [](const Error &each) { return each.problem != Problem::WithStatement; });
    if (!options.onlyJudges || ((grammar.needsScopes() || hasStrictFaults) && !tree.error)) {
        resolveNames(*root, options, tree);
    }
    return tree;
}

Grammar::Grammar(Text code, const ParseOptions &options, Arena &arena, Tree &tree)
    : m_code(code), m_origin(options.origin), m_options(options), m_typeScript(options.language.typeScript),
      m_arena(arena), m_tree(tree),
      m_lexer(code, {.hasHtmlComments = options.goal != Goal::Module, .startsLine = options.goal < Goal::FunctionBody}),
      m_depthLeft(options.maxDepth), m_recovers(!options.onlyJudges), m_resume(m_lexer),
      m_rereadBudget(std::ssize(code) * 16 + 10'000)
{
    const bool inFunction = options.goal >= Goal::FunctionBody;
    m_context = {.strict = options.strict || options.goal == Goal::Module,
                 .allowsReturn = inFunction,
                 .allowsAwait = options.goal == Goal::Module,
                 .allowsNewTarget = inFunction};
}

Node *Grammar::program()
{
    Node *const root = open(Kind::Program, m_origin);
    if (m_options.goal == Goal::Expression) {
        add(root, Role::Expression, expression());
        expect(Token::End);
    } else if (m_options.goal == Goal::Parameters) {
        parameters(root, Role::Params, Token::End);
        checkParameters(*root, false, false);
    } else {
        const bool returns = m_options.goal == Goal::ReturnedBody;
        add(root, Role::Body, returns ? returnRest(open(Kind::ReturnStatement, m_origin)) : nullptr);
        statements(root, Place::Top, Token::End, !returns);
    }
    close(root)->range.end = m_origin + lengthOf(m_code);
    return root;
}

Node *Grammar::leaf(Kind kind)
{
    Node *const node = open(kind);
    node->text = take();
    node->range.end += lengthOf(node->text);
    return node;
}

Node *Grammar::copyOf(const Node &name)
{
    return new (m_arena.allocate<Node>(1)) Node{.kind = name.kind, .range = name.range, .text = name.text};
}

Node *Grammar::missing()
{
    fail();
    return open(Kind::Missing, previousEnd());
}

void Grammar::report(Problem problem, CodeRange range)
{
    if (!m_tree.error) {
        m_tree.error = {problem, range};
    }
}

void Grammar::reportIfStrict(Problem problem, CodeRange range)
{
    if (m_context.strict) {
        report(problem, range);
    } else if (m_options.notesStrictFaults) {
        m_tree.strictFaults.push_back({problem, range});
    }
}

void Grammar::fail()
{
    if (!std::exchange(m_failed, true)) {
        report(Problem::UnexpectedToken, tokenRange());
        m_resume = m_lexer;
        m_lexer.stop();
    }
}

void Grammar::giveUp()
{
    report(Problem::TooComplex, tokenRange());
    m_rereadBudget = -1;
    fail();
}

void Grammar::skipToNextItem(int itemStart, Token separator)
{
    if (!m_recovers || m_rereadBudget < 0 || m_resume.token() == Token::End) {
        return;
    }
    m_failed = false;
    m_lexer = m_resume;
    const auto endsItem = [&] {
        return at(separator) || at(Token::CloseBrace) || (separator == Token::Semicolon && m_lexer.followsLineBreak());
    };
    // An item that failed at its first token must lose that token, or the list would meet it again.
    for (int depth = 0; !at(Token::End) && (depth > 0 || start() == itemStart || !endsItem()); m_lexer.advance()) {
        depth += int{at(Token::OpenBrace) || at(Token::OpenBracket) || at(Token::OpenParenthesis) ||
                     at(Token::TemplateOpen)};
        depth -= int{depth > 0 && (at(Token::CloseBrace) || at(Token::CloseBracket) || at(Token::CloseParenthesis))};
    }
}

Grammar::Bookmark Grammar::mark()
{
    return {m_lexer, m_tree.error, m_tree.patterns.size(), m_tree.strictFaults.size(), m_coverError};
}

void Grammar::backTo(const Bookmark &bookmark)
{
    const ptrdiff_t reread = endOf((m_failed ? m_resume : m_lexer).text()) - bookmark.lexer.text().data();
    m_rereadBudget -= reread;
    m_lexer = bookmark.lexer;
    m_tree.error = bookmark.error;
    m_tree.patterns.resize(bookmark.patterns);
    m_tree.strictFaults.resize(bookmark.strictFaults);
    m_coverError = bookmark.coverError;
    m_failed = false;
    if (m_rereadBudget < 0) {
        giveUp();
    }
}

} // namespace vuescope::js
