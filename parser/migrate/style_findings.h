#pragma once

#include "parser/source/analyzed_file.h"

namespace vuescope {

/// Transition classes and deep selectors, in CSS and in the languages that build on it.
Diagnostics findMigrationWorkInStyles(const FileAnalysis &file);

} // namespace vuescope
