#pragma once

#include "parser/source/source_editor.h"

namespace vuescope {

/// The replacements of whole lines that make `after` of `before`.
std::vector<Edit> lineEditsBetween(const QString &before, const QString &after);

} // namespace vuescope
