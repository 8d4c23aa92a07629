#include "parser/js/grammar.h"

namespace vuescope::js {

bool isPlainIdentifier(Text text)
{
    const Lexer lexer(text, {});
    return lexer.token() == Token::Name && lexer.text().size() == text.size() && !lexer.isIrregular() &&
           !isReserved(lexer.word());
}

/// A property's name, which may be a reserved word.
Node *Grammar::anyName()
{
    if (!at(Token::Name)) [[unlikely]] {
        return missing();
    }
    const bool hasEscapes = m_lexer.isIrregular();
    Node *const name = leaf(Kind::Identifier);
    if (hasEscapes) [[unlikely]] {
        TextBuilder plain;
        decodeEscapes(name->text, plain);
        name->text = m_arena.keep(plain.view());
    }
    return name;
}

Node *Grammar::variableName(Node::Flag use)
{
    const Word word = m_lexer.word();
    const bool hasEscapes = m_lexer.isIrregular();
    if (!atVariableName()) [[unlikely]] {
        return missing();
    }
    Node *const name = anyName();
    name->flags |= use;
    if (word != Word::None || hasEscapes) [[unlikely]] {
        checkVariableName(*name, hasEscapes ? wordSpelt(name->text) : word);
    }
    return name;
}

void Grammar::checkVariableName(const Node &name, Word word)
{
    bool reserved = isReserved(word);
    bool reservedIfStrict = isReservedIfStrict(word);
    if (word == Word::Await) {
        m_lastAwaitName = name.range.start;
        reservedIfStrict = m_options.notesStrictFaults && !m_context.strict;
        reserved = m_context.allowsAwait || m_options.goal == Goal::Module ||
                   (m_context.inClassInitializer && !m_context.allowsReturn);
    } else if (word == Word::Yield) {
        reserved = reserved || m_context.allowsYield;
    } else if (word == Word::Arguments || word == Word::Eval) {
        reservedIfStrict = name.has(Node::Declares | Node::Writes);
        reserved = word == Word::Arguments && m_context.inClassInitializer;
    }
    reportIf(reserved, Problem::ReservedName, name.range);
    if (reservedIfStrict && !m_context.ambient) {
        reportIfStrict(Problem::ReservedName, name.range);
    }
}

Node *Grammar::privateName(Node::Flag use)
{
    m_needsScopes = true;
    TextBuilder plain;
    decodeEscapes(m_lexer.text(), plain);
    Node *const name = leaf(Kind::PrivateIdentifier);
    name->text = m_arena.keep(plain.view());
    name->flags |= use;
    return name;
}

Node *Grammar::literal()
{
    const bool isLegacy = m_lexer.isIrregular();
    Node *const node = leaf(Kind::Literal);
    if (isLegacy) [[unlikely]] {
        node->flags |= Node::Legacy;
        reportIfStrict(Problem::LegacyOctal, node->range);
    }
    return node;
}

Node *Grammar::stringLiteral() { return at(Token::String) ? literal() : missing(); }

bool Grammar::startsExpression(const Lexer &lexer)
{
    constexpr Token openers[] = {
        Token::OpenParenthesis, Token::OpenBracket, Token::OpenBrace, Token::At,    Token::Not,  Token::Tilde,
        Token::Increment,       Token::Less,        Token::Plus,      Token::Minus, Token::Slash};
    const Token token = lexer.token();
    if (token == Token::Name) {
        return lexer.word() != Word::In && lexer.word() != Word::Instanceof;
    }
    return (token > Token::Name && token <= Token::TemplateLast) || lexer.text() == u"/=" ||
           std::ranges::contains(openers, token);
}

} // namespace vuescope::js
