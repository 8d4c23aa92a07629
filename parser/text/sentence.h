#pragma once

#include "parser/text/text.h"

#include <span>

namespace vuescope {

/// A user's text made fit for a sentence: on one line, and cut with an ellipsis past `maxLength`.
QString excerpt(Text text, size_t maxLength = 60);
/// Like excerpt, but white space is kept and shown: `↵` for a line break, `→` for a tab, `·` for a blank at an edge.
QString withVisibleSpace(Text text, size_t maxLength = 60);
/// Replaces `%1`, `%2` … in one pass, so that a `%1` in a user's text stays as it is. Arguments may go unused.
QString fillIn(const QString &pattern, std::span<const QString> arguments);

} // namespace vuescope
