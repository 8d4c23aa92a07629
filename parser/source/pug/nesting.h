#pragma once

#include "parser/text/text.h"

#include <string>

namespace vuescope::pug {

/// Follows brackets, strings, patterns and comments as loosely as Pug does when it looks for the end of some code.
class Nesting {
public:
    /// Reads the unit of `code` at `index`, and any after it that can change nothing. Returns the next index.
    size_t read(Text code, size_t index);
    bool isOpen() const { return !m_closers.empty(); }

private:
    size_t readQuoted(Text code, size_t index);
    void readCode(Text code, size_t index);

    /// What ends each open thing: a bracket, a quote, `/`, a line feed, or `*` for a block comment.
    std::u16string m_closers;
    /// The last unit of code that is no white space.
    char16_t m_previous = 0;
};

bool isPunctuation(char16_t unit);

/// The index in `code` of the bracket that closes its first unit.
size_t findClosingBracket(Text code);

} // namespace vuescope::pug
