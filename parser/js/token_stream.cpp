#include "parser/js/token_stream.h"

namespace vuescope::js {

TokenStream::Item TokenStream::next()
{
    if (!m_afterOperand && m_lexer.token() != Token::Comment && m_lexer.token() != Token::Invalid &&
        m_lexer.text().starts_with(u'/')) {
        m_lexer.rereadAsPattern();
    } else if (m_lexer.token() == Token::CloseBrace && !m_braces.empty()) {
        if (m_braces.back()) {
            m_lexer.rereadAsTemplate();
        }
        m_braces.pop_back();
    }
    const Item item{m_lexer.token(), m_lexer.word(), m_lexer.text()};
    m_lexer.advance();
    switch (item.token) {
    case Token::Comment: break;
    case Token::Name:
        m_afterOperand =
            item.word != Word::Return && item.word != Word::Typeof && item.word != Word::In && item.word != Word::Case;
        break;
    case Token::OpenBrace:
    case Token::TemplateOpen:
        m_braces.push_back(item.token == Token::TemplateOpen);
        m_afterOperand = false;
        break;
    case Token::CloseParenthesis:
    case Token::CloseBracket:
    case Token::CloseBrace:
    case Token::Increment: m_afterOperand = true; break;
    default: m_afterOperand = item.token < Token::OpenParenthesis;
    }
    return item;
}

size_t indexAt(Text code, int line, qsizetype column)
{
    size_t at = 0;
    for (; line > 1 && at < code.size(); --line) {
        at = std::min(code.find(u'\n', at), code.size()) + 1;
    }
    for (; column > 1 && at < code.size(); --column) {
        at += QChar::isHighSurrogate(code[at]) ? 2U : 1U;
    }
    return std::min(at, code.size());
}

} // namespace vuescope::js
