#include "parser/analysis.h"

#include "parser/check/expression_checks.h"
#include "parser/optimize/static_marks.h"
#include "parser/tree/builder.h"

namespace vuescope {
namespace {

/// Enough for a typical template in one allocation.
size_t expectedTreeBytes(const Template &source) { return source.text().size() * 7 + 512; }

void traceEdge(const Context &context, Note note, Span span)
{
    if (context.tracer != nullptr && (note == Note::Done || !span.isEmpty())) {
        context.tracer->step({.note = note, .span = span});
    }
}

/// False where the template is past a limit.
bool makeTree(Context &context, Stage lastStage)
{
    const Span untrimmed = context.source.untrimmed();
    const int length = lengthOf(context.source.text());
    traceEdge(context, Note::Trimmed, {untrimmed.start, 0});
    const bool built = buildTree(context);
    traceEdge(context, Note::Trimmed, {length, untrimmed.end});
    if (lastStage != Stage::Parse && context.options.optimize) {
        markStaticNodes(context);
    }
    traceEdge(context, Note::Done, {length, length});
    return built;
}

} // namespace

Analysis::Analysis(Template from, Options with)
    : source(std::move(from)), options(std::move(with)), arena(expectedTreeBytes(source))
{
}

AnalysisPtr analyze(Template source, const Options &options, SyntaxChecker &checker, Stage lastStage, Tracer *tracer)
{
    auto analysis = std::make_shared<Analysis>(std::move(source), options);
    Context context{analysis->source, analysis->options, analysis->arena, analysis->tree, tracer};
    bool complete = false;
    try {
        complete = makeTree(context, lastStage);
    } catch (const StopParsing &) {
        complete = false;
    }
    context.tracer = nullptr;
    if (complete && lastStage == Stage::Compile) {
        analysis->code = generateCode(context);
        checkExpressions(context, checker);
    }
    analysis->diagnostics = context.diagnostics.take();
    return analysis;
}

} // namespace vuescope
