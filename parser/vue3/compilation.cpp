#include "parser/vue3/compilation.h"

#include "parser/js/everyday.h"
#include "parser/js/parse.h"
#include "parser/js/syntax_checker.h"
#include "parser/view/code_locator.h"
#include "parser/vue3/codegen/generator.h"
#include "parser/vue3/scan/blocks.h"
#include "parser/vue3/scan/scanner.h"
#include "parser/vue3/script/script.h"
#include "parser/vue3/transform/transform.h"

namespace vuescope::vue3 {
namespace {

/// Enough for a typical template in one allocation.
size_t expectedBytes(const Template &source, Stage lastStage)
{
    return source.text().size() * (lastStage == Stage::Parse ? 9 : 16) + 1024;
}

void parse(Context &context)
{
    const Template &source = context.source;
    // What stands around a component's template bears on how it is read.
    const bool isWholeFile = source.isReadInPlace();
    const Text input = isWholeFile ? viewOf(source.file()) : source.text();
    Builder builder(context, input, isWholeFile);
    const QScopeGuard leavesTree([&] { builder.finish(); });
    Scanner(context, builder, input).run();
    builder.finish();
    if (isWholeFile) {
        checkBlocks(context, builder.topLevel());
    }
}

void runStages(Context &context, Stage lastStage, GeneratedFunction &code)
{
    const Span end{lengthOf(context.source.text()), lengthOf(context.source.text())};
    parse(context);
    if (lastStage != Stage::Parse && context.options.prefixIdentifiers) {
        checkExpressions(context);
    }
    Program program;
    // A fault in a server's own syntax is never shown, so it must not hide those that the transforms find.
    const auto isMasked = [&](const Diagnostic &diagnostic) { return context.source.hasMaskedText(diagnostic.range); };
    const bool transforms = lastStage != Stage::Parse && std::ranges::all_of(context.diagnostics.added(), isMasked);
    context.tracer = context.problemTracer;
    if (transforms) {
        context.step(Note::TransformStarted, end);
        transformTree(context, program);
    }
    if (transforms && !context.hasErrors) {
        generateCode(context, program, code);
    }
}

/// The part of the template that the code at `place` was made from.
Span originOf(const View &view, CodeRange place)
{
    const std::vector<CodeLink> &links = view.code.render.links;
    const auto link = std::ranges::find_if(links, [place](const CodeLink &each) {
        return each.code.start <= place.start && place.start <= each.code.end;
    });
    const Span span = link == links.end()    ? Span()
                      : link->isForAttribute ? link->source
                                             : view.shapeOf(link->node).head;
    return span.isEmpty() ? Span{0, lengthOf(view.source.text())} : span;
}

} // namespace

Compilation::Compilation(Template from, Options with, SyntaxChecker &checker, Stage lastStage, Tracer *tracer)
    : View(std::move(from), std::move(with)), m_arena(expectedBytes(source, lastStage))
{
    Context context{source, options, m_arena, m_tree, tracer, checker.maxDepth()};
    try {
        try {
            runStages(context, lastStage, code.render);
        } catch (const PastLimit &) {
            m_tree.transformed = nullptr;
            code = {};
        }
        context.tracer = tracer;
        for (const Note note : {Note::ChecksStarted, Note::Done}) {
            context.step(note, {lengthOf(source.text()), lengthOf(source.text())});
        }
    } catch (const StopParsing &) { // NOLINT(bugprone-empty-catch): the tree and the code so far are the result
    }
    diagnostics = context.diagnostics.take();
}

const NodeIndex &Compilation::index() const
{
    std::call_once(m_indexed, [this] { m_index = NodeIndex(m_tree, options.showsTransformed); });
    return m_index;
}

Diagnostics Compilation::checkCode(SyntaxChecker &checker, const Toolchain * /*toolchain*/) const
{
    const Text generated = viewOf(code.render.code);
    const js::Goal goal = options.mode == CodeMode::Module ? js::Goal::Module : js::Goal::FunctionBody;
    if (!options.typeScript && js::isEverydayProgram(generated, goal, checker.maxDepth(), u"with (_ctx)")) {
        return {};
    }
    Arena arena(generated.size() * 8 + 512);
    const js::Tree tree = js::parse(generated,
                                    {.goal = goal,
                                     .language = {.typeScript = options.typeScript},
                                     .onlyJudges = true,
                                     .maxDepth = checker.maxDepth(),
                                     .assignsToCalls = true},
                                    arena);
    if (!tree.error || tree.error->problem == js::Problem::TooComplex) {
        return {};
    }
    const CodeRange place{tree.error->range.start, tree.error->range.end};
    const Span origin = originOf(*this, place);
    return {Diagnostic(options.typeScript ? Code::InvalidGeneratedTypeScript : Code::InvalidGeneratedCode,
                       source.toFile(origin), source.text(origin), textIn(generated, place))};
}

} // namespace vuescope::vue3
