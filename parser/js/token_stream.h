#pragma once

#include "parser/js/lexer.h"

#include <vector>

namespace vuescope::js {

/// The lexer's tokens with comments, for colouring and indenting any piece of code. With no grammar to ask, it tells
/// a pattern from a division by the token before.
class TokenStream {
public:
    struct Item {
        Token token = Token::End;
        Word word = Word::None;
        Text text;
    };

    explicit TokenStream(Text code, bool hasHtmlComments = false)
        : m_lexer(code, {.hasHtmlComments = hasHtmlComments, .keepsComments = true, .startsLine = false})
    {
    }

    Item next();

private:
    Lexer m_lexer;
    bool m_afterOperand = false;
    /// For each open brace, whether it is the `${` of a template.
    std::vector<bool> m_braces;
};

/// The index in `code` of a place as QuickJS names it: a line and a column from 1, where columns count code points.
size_t indexAt(Text code, int line, qsizetype column);

} // namespace vuescope::js
