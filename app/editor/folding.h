#pragma once

#include "app/document/text_buffer.h"

// A fold hides the lines below its head. Nothing else records it.
namespace vuescope::folding {

bool isFolded(const QTextBlock &head);
/// By a look at the line and the next, which is quick enough for each line on screen.
bool mayFold(const QTextBlock &head);
/// Hides the content of the element that starts the line, or else the lines that are indented deeper.
void fold(TextBuffer &buffer, const QTextBlock &head);
void unfold(TextBuffer &buffer, const QTextBlock &head);
/// Opens the fold that hides a line, if one does.
void reveal(TextBuffer &buffer, const QTextBlock &line);
/// The head of the innermost fold that could hold a line. It is invalid if there is none.
QTextBlock headAround(TextBuffer &buffer, const QTextBlock &line);

} // namespace vuescope::folding
