#pragma once

#include "parser/text/search.h"
#include "parser/text/word_table.h"

namespace vuescope::recognizer {

/// The recogniser's tokens. Whatever it does not know for certain is Unknown.
enum class Token : uint8_t {
    Name,
    Unknown,
    End,
    Number,
    String,
    Backtick,
    /// `this`, `true`, `false`, `null`.
    Constant,
    /// A reserved word without a rule here. It may still name a property.
    Reserved,
    Function,
    New,
    Return,
    If,
    Else,
    Var,
    With,
    /// `typeof`, `void`, `delete`.
    PrefixWord,
    /// `in`, `instanceof`.
    InfixWord,
    OpenParenthesis,
    CloseParenthesis,
    OpenBracket,
    CloseBracket,
    OpenBrace,
    CloseBrace,
    Comma,
    Semicolon,
    Colon,
    Question,
    Dot,
    OptionalDot,
    Ellipsis,
    Arrow,
    Equals,
    CompoundAssignment,
    Not,
    Sign,
    Increment,
    Binary,
    Logical,
    Nullish,
};

/// The strict lexer under the recogniser. It is a value, so a copy is a bookmark.
class TokenCursor {
public:
    explicit TokenCursor(Text code) : m_at(code.data()), m_end(endOf(code)) { advance(); }

    Token token() const { return m_token; }
    Text text() const { return textBetween(m_start, m_at); }
    bool followsLineBreak() const { return m_followsLineBreak; }
    bool isWord() const
    {
        return m_token == Token::Name || (m_token >= Token::Constant && m_token <= Token::InfixWord);
    }

    void advance();

    enum class TemplatePart : uint8_t { Unknown, Last, BeforeExpression };
    /// Reads the literal text that follows the current token, a backtick or `}`, and advances past it.
    TemplatePart advanceOverTemplateText();

private:
    char16_t peek(ptrdiff_t ahead = 0) const { return m_end - m_at > ahead ? m_at[ahead] : u'\0'; }
    bool skip(char16_t unit)
    {
        const bool found = peek() == unit;
        m_at += found ? 1 : 0;
        return found;
    }
    Token readWord();
    Token readNumber();
    Token readString(char16_t quote);
    Token readOperator(char16_t first);
    Token readArithmetic(char16_t first);
    bool skipEscape();

    const char16_t *m_start = nullptr;
    const char16_t *m_at;
    const char16_t *m_end;
    Token m_token = Token::End;
    bool m_followsLineBreak = false;
};

} // namespace vuescope::recognizer
