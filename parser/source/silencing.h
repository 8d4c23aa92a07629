#pragma once

#include "parser/source/analyzed_file.h"

namespace vuescope {

/// Drops the diagnostics that the settings or a comment in the file turn off.
void dropSilenced(FileAnalysis &file);

std::optional<Code> codeNamed(QStringView name);

} // namespace vuescope
