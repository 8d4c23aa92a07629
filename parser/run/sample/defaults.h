#pragma once

#include "parser/js/evaluate.h"
#include "parser/source/analyzed_file.h"

#include <unordered_map>

namespace vuescope::sample {

using Defaults = std::unordered_map<QString, js::Value>;

/// The values that a template's component gives its data and props, where those are literals.
Defaults literalDefaultsOf(const FileAnalysis &file, const AnalyzedTemplate &entry);

} // namespace vuescope::sample
