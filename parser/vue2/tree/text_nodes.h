#pragma once

#include "parser/vue2/scan/scanner.h"
#include "parser/vue2/tree/context.h"

namespace vuescope::vue2 {

/// Applies the white space rules to a stretch of the template, and adds what is left to `parent`.
void addText(Context &context, Element &parent, const Chars &chars);
void addComment(Context &context, Element &parent, Text text, Span span);

/// Whether the node is a text, or a comment, of exactly one space.
inline bool isSingleSpace(const Node &node)
{
    return node.type == NodeType::PlainText && node.asText()->text == u" "sv;
}

} // namespace vuescope::vue2
