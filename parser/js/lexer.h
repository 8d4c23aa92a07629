#pragma once

#include "parser/js/token.h"
#include "parser/text/text_builder.h"

namespace vuescope::js {

/// Reads one token at a time. It is a value, so a copy is a bookmark. Where a character's meaning depends on the
/// grammar, it takes the usual one, and the caller has it read the token again as the other.
class Lexer {
public:
    struct Rules {
        /// `<!--` and `-->` start comments outside modules.
        bool hasHtmlComments = true;
        bool keepsComments = false;
        /// False where the code follows something else on its line.
        bool startsLine = true;
    };

    Lexer(Text code, Rules rules);

    Token token() const { return m_token; }
    Word word() const { return m_word; }
    Text text() const { return textBetween(m_start, m_at); }
    const char16_t *previousEnd() const { return m_previousEnd; }
    bool followsLineBreak() const { return m_followsLineBreak; }
    /// A name with `\u`, a number or a string with what strict code forbids, or a template with a malformed escape.
    bool isIrregular() const { return m_irregular; }

    void advance();

    Lexer next() const
    {
        Lexer ahead = *this;
        ahead.advance();
        return ahead;
    }

    /// Makes the code end where the current token starts.
    void stop();

    void rereadAsPattern();
    /// For the `}` that ends a `${`.
    void rereadAsTemplate();
    /// For `>>` or `<<` where the first character stands alone.
    void shortenToOneCharacter();
    void extendAsJsxName();
    void advanceToJsxValue();
    void advanceToJsxChild();

private:
    char16_t peek(ptrdiff_t ahead = 0) const { return m_end - m_at > ahead ? m_at[ahead] : u'\0'; }

    bool skip(char16_t unit)
    {
        const bool found = peek() == unit;
        m_at += found ? 1 : 0;
        return found;
    }

    void beginToken();
    Token read();
    Token readBlockComment();
    bool skipComment();
    Token readName();
    Token readRestOfName();
    bool skipNameCharacter(bool isFirst);
    Token readNumber();
    bool skipDigits(int radix);
    bool skipDecimalTail();
    Token readString(char16_t quote);
    Token readTemplate();
    bool skipEscape();
    Token readOperator(char16_t first);
    Token readAngle(char16_t first);
    Token readOthers(char16_t first);
    Token orAssignment(Token token) { return skip(u'=') ? Token::CompoundAssign : token; }

    const char16_t *m_start;
    const char16_t *m_at;
    const char16_t *m_end;
    const char16_t *m_previousEnd;
    Token m_token = Token::Invalid;
    Word m_word = Word::None;
    bool m_followsLineBreak = false;
    bool m_irregular = false;
    Rules m_rules;
};

Word wordSpelt(Text name);

/// Appends what the inside of a string, of a template or of a name stands for.
void decodeEscapes(Text raw, TextBuilder &out);
/// The same for its first unit or escape alone. Returns the length of that.
size_t decodeFirst(Text raw, TextBuilder &out);

} // namespace vuescope::js
