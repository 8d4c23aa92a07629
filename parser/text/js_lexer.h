#pragma once

#include "parser/text/text.h"

#include <vector>

namespace vuescope {

struct JsToken {
    enum class Kind : uint8_t { End, Name, Number, String, Pattern, Comment, Punctuation };
    Kind kind = Kind::End;
    Text text;

    bool is(Text spelling) const { return text == spelling; }
};

/// Splits any text into JavaScript tokens, for display and search. It forgives everything and judges nothing.
/// The literal stretches of a template string are String tokens, with the tokens of `${…}` between them.
class JsLexer {
public:
    explicit JsLexer(Text code) : m_code(code) {}
    JsToken next();

private:
    JsToken::Kind advance();
    void skipQuoted(char16_t quote);
    void skipTemplateStretch();
    void skipPattern();
    void skipPunctuation();

    Text m_code;
    size_t m_at = 0;
    bool m_afterOperand = false;
    /// For each open brace, whether it is the `${` of a template string.
    std::vector<bool> m_braces;
};

/// The tokens of `code` without its comments.
std::vector<JsToken> jsTokens(Text code);
bool isReservedWord(Text name);
/// Whether `text` is one ASCII identifier that may name a variable.
bool isPlainIdentifier(Text text);

} // namespace vuescope
