#pragma once

#include "parser/source/file_templates.h"
#include "parser/source/source_editor.h"

namespace vuescope {

/// Makes a comment of the selected lines, in the language that they are in, or takes one away.
std::vector<Edit> toggleComment(const QString &file, FileKind kind, Range selection);

} // namespace vuescope
