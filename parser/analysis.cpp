#include "parser/analysis.h"

#include "parser/file_analysis.h"

namespace vuescope {

AnalysisPtr analyze(Template source, const Options &options, SyntaxChecker &checker, Stage lastStage)
{
    return dialectFor(options).analyze(std::move(source), options, checker, lastStage, nullptr);
}

} // namespace vuescope
