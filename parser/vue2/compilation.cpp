#include "parser/vue2/compilation.h"

#include "parser/vue2/check/expression_checks.h"
#include "parser/vue2/check/newer_syntax.h"
#include "parser/vue2/check/render_check.h"
#include "parser/vue2/check/vue3_syntax.h"
#include "parser/vue2/codegen/generator.h"
#include "parser/vue2/optimize/static_marks.h"
#include "parser/vue2/plugin/plugin.h"
#include "parser/vue2/tree/builder.h"
#include "parser/vue2/tree/verifier.h"

namespace vuescope::vue2 {
namespace {

/// Enough for a typical template in one allocation.
size_t expectedTreeBytes(const Template &source) { return source.text().size() * 8 + 2048; }

void traceTrimming(const Context &context, Span span)
{
    if (context.tracer != nullptr && !span.isEmpty()) {
        context.tracer->step({.kind = kindOf(Note::Trimmed), .span = span});
    }
}

void runStages(Context &context, SyntaxChecker &checker, Stage lastStage, RenderCode &code)
{
    const Span untrimmed = context.source.untrimmed();
    const std::unique_ptr<Plugin> plugin = context.options.plugin ? std::make_unique<Plugin>(context) : nullptr;
    traceTrimming(context, {untrimmed.start, 0});
    const bool built = buildTree(context);
    traceTrimming(context, {lengthOf(context.source.text()), untrimmed.end});
    if (lastStage != Stage::Parse && context.options.optimize) {
        markStaticNodes(context);
    }
    Q_ASSERT_X(verifyTree(context.tree, context.source).isEmpty(), "runStages",
               qPrintable(verifyTree(context.tree, context.source)));
    if (built && lastStage == Stage::Compile) {
        generateCode(context, code);
    }
    context.stageStep(Note::ChecksStarted);
    if (built && lastStage == Stage::Compile) {
        checkExpressions(context, checker);
    }
    context.stageStep(Note::Done);
}

} // namespace

Compilation::Compilation(Template from, Options with, SyntaxChecker &checker, Stage lastStage, Tracer *tracer)
    : View(std::move(from), std::move(with)), m_arena(expectedTreeBytes(source))
{
    Context context{source, options, m_arena, m_tree, tracer};
    try {
        runStages(context, checker, lastStage, code);
    } catch (const StopParsing &) { // NOLINT(bugprone-empty-catch): the tree and the code so far are the result
    }
    diagnostics = context.diagnostics.take();
    Q_ASSERT(std::ranges::is_sorted(diagnostics, {}, [](const Diagnostic &d) { return d.range.start; }));
}

const Node &Compilation::nodeWith(NodeId id) const
{
    std::call_once(m_indexed, [this] {
        m_nodesById.resize(nodeCount());
        for (const Node *node = m_tree.newest; node != nullptr; node = node->older) {
            m_nodesById[indexOf(node->id)] = node;
        }
    });
    Q_ASSERT(indexOf(id) < nodeCount() && m_nodesById[indexOf(id)] != nullptr);
    return *m_nodesById[indexOf(id)];
}

Diagnostics Compilation::diagnosticsFor(std::optional<Release> projectVue) const
{
    Diagnostics all = diagnostics;

    if (predatesSlotScope(projectVue)) {
        std::erase_if(all, [](const Diagnostic &tip) { return tip.code == Code::DeprecatedScope; });
    }
    if (predatesVSlot(projectVue)) {
        mergeInto(all, findNewerSyntax(m_tree, source, *projectVue));
    }
    return all;
}

Diagnostics Compilation::checkCode(SyntaxChecker &checker, const Toolchain *toolchain) const
{
    return checkRenderCode(*this, checker, toolchain);
}

std::optional<Span> Compilation::findLaterSyntax(bool hasErrors) const
{
    return findVue3Syntax(m_tree, source, hasErrors);
}

} // namespace vuescope::vue2
