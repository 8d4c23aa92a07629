#pragma once

#include "parser/source/pug/tokens.h"
#include "parser/text/derived_text.h"

namespace vuescope::pug {

/// Writes the HTML that Pug makes of these tokens under the doctype `html`, or throws a Refusal.
void writeHtml(const Tokens &tokens, DerivedText &out);

/// Writes the attributes among a tag's `head`, which are its tokens after the name.
void writeAttributes(std::span<const Token> head, std::span<const Value> values, DerivedText &out);

} // namespace vuescope::pug
