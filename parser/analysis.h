#pragma once

#include "parser/check/syntax_checker.h"
#include "parser/codegen/render_code.h"

#include <memory>

namespace vuescope {

/// All that the compiler makes of one template. It never changes, so threads may share it.
struct Analysis {
    Analysis(Template from, Options with);

    Template source;
    Options options;
    /// Owns the tree.
    Arena arena;
    Tree tree;
    /// Empty unless the last stage was Compile, and for a template that is past a limit.
    RenderCode code;
    /// In the order of the file.
    Diagnostics diagnostics;
};

using AnalysisPtr = std::shared_ptr<const Analysis>;

/// How far to go: the tree, its static marks too, or all that Vue's `compile` does.
enum class Stage : uint8_t { Parse, Optimize, Compile };

/// Any input gives an analysis. `tracer` sees the steps up to the static marks, and may stop them.
AnalysisPtr analyze(Template source, const Options &options, SyntaxChecker &checker, Stage lastStage = Stage::Compile,
                    Tracer *tracer = nullptr);

} // namespace vuescope
