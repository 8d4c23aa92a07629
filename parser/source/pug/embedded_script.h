#pragma once

#include "parser/source/pug/tokens.h"

namespace vuescope::pug {

// The JavaScript that Pug itself reads, as opposed to that which it hands on to Vue in a string.

/// Refuses `code` unless Pug takes it for one expression. `owner` is blamed where there is no code at all.
void requireExpression(Text code, Text owner);

/// Reads what stands between a tag's parentheses.
void readAttributes(Text list, Tokens &tokens);

/// The length of the statement that `rest` starts with, or 0 where that is no keyword or sign of a program.
size_t lengthOfStatement(Text rest, bool isInline);

inline void noteProgram(Tokens &tokens, Text construct)
{
    tokens.program = tokens.program.empty() ? construct : tokens.program;
}

Text firstLineOf(Text text);

} // namespace vuescope::pug
