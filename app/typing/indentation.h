#pragma once

#include "app/document/text_buffer.h"

namespace vuescope {

/// One level, to judge by the file's first indented line.
QString indentLevelOf(const TextBuffer &buffer);
/// Breaks the line and keeps its indentation, one level deeper after a start tag or an opening bracket.
void insertIndentedLine(TextBuffer &buffer, QTextCursor &cursor, const QString &level);
/// Tab: indents the selected lines, or inserts one level.
void indent(TextBuffer &buffer, QTextCursor &cursor, const QString &level);
/// Takes back what `indent` did.
void unindent(TextBuffer &buffer, QTextCursor &cursor, const QString &level);

} // namespace vuescope
