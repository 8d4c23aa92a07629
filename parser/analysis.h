#pragma once

#include "parser/js/syntax_checker.h"
#include "parser/view/result.h"

namespace vuescope {

using AnalysisPtr = std::shared_ptr<const Analysis>;

/// Compiles a template as the Vue that `options` name does. Any input gives an analysis.
AnalysisPtr analyze(Template source, const Options &options, SyntaxChecker &checker, Stage lastStage = Stage::Compile);

} // namespace vuescope
