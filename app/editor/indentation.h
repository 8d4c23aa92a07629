#pragma once

#include "app/document/text_buffer.h"

namespace vuescope {

/// Breaks the line and keeps its indentation, one level deeper after a start tag or an opening bracket.
void insertIndentedLine(TextBuffer &buffer, QTextCursor &cursor);
/// Tab: indents the selected lines, or inserts one level. The file's first indented line sets the size of a level.
void indent(TextBuffer &buffer, QTextCursor &cursor);
void unindent(TextBuffer &buffer, const QTextCursor &cursor);

} // namespace vuescope
