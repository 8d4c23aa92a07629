#pragma once

#include "parser/js/values.h"
#include "parser/text/derived_text.h"

namespace vuescope {

/// Appends what a part of a JavaScript string stands for, escaped as HTML if `escapesMarkup`.
void appendQuoted(DerivedText &out, const js::JoinedString::Part &part, bool escapesMarkup = false);

/// The reverse: `text` as it must be written inside such a string.
QString spellInside(const Quoting &quoting, Text text);

} // namespace vuescope
