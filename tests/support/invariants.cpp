#include "tests/support/invariants.h"

#include "parser/inspect/code_layout.h"
#include "parser/inspect/compare/tree_diff.h"
#include "parser/inspect/expressions/expression_nodes.h"
#include "parser/inspect/field_rows.h"
#include "parser/inspect/query/search.h"
#include "parser/migrate/fix/fix.h"
#include "parser/view/json_writer.h"
#include "parser/view/trace.h"
#include "parser/vue2/compilation.h"
#include "parser/vue2/tree/verifier.h"

namespace vuescope::test {
namespace {

struct Broken {
    QString what;
};

void require(bool holds, const QString &what)
{
    if (!holds) {
        throw Broken{what};
    }
}

QString jsonOf(const View &view)
{
    JsonWriter json;
    json.tree(view, view.root());
    return json.take();
}

QString withoutSpace(QString text)
{
    return text.removeIf([](QChar c) { return isSpace(c.unicode()); });
}

void checkCode(const View &analysis)
{
    const GeneratedFunction &render = analysis.code.render;
    for (const CodeLink &link : render.links) {
        require(CodeRange{0, static_cast<int>(render.code.size())}.covers(link.code), "a link lies in its function");
    }
    require(withoutSpace(CodeLayout(analysis, CodeLayout::Style::Indented).text()) ==
                withoutSpace(CodeLayout(analysis, CodeLayout::Style::Raw).text()),
            "indenting changes only white space");
}

void checkExpressionRow(const View &view, const ExpressionNodes &expressions, NodeId row)
{
    const Span span = expressions.shapeOf(row).span;
    require(span.start <= span.end && Span{0, lengthOf(view.source.text())}.covers(span),
            "an expression lies in its template");
    require(!expressions.summaryOf(row).plainText().isEmpty(), "an expression has a description");
    require(expressions.pathTo(row).back().node == row, "an expression has a path");
    if (const std::optional<Occurrences> found = expressions.occurrencesOf(row)) {
        require(std::ranges::is_sorted(found->uses) && !expressions.remarkOn(row).isEmpty(), "a name has a meaning");
    }
    for (const Child &child : expressions.childrenOf(row)) {
        checkExpressionRow(view, expressions, child.node);
    }
}

void checkDescriptions(const ViewPtr &view, unsigned choice)
{
    const ExpressionNodes expressions(view);
    const auto offset = static_cast<int>(choice % (view->source.text().size() + 1));
    for (const Child &child : pathAt(*view, offset)) {
        const NodeId node = child.node;
        require(!pathTo(*view, node).empty(), "a node has a path");
        require(!view->summaryOf(node).plainText().isEmpty() && !fieldRows(*view, node).empty(),
                "a node has a description");
        require(view->hasChildren(node) == !view->childrenOf(node).empty(), "a node knows whether it has children");
        require(view->hasCode(node) == !view->codeIn(node).empty(), "a node knows whether it has code");
        require(std::ranges::all_of(expressions.pathBelow(node, offset),
                                    [&](const Child &row) { return expressions.owns(row.node); }),
                "a path below a node is code");
        for (const Child &row : expressions.rowsBelow(node)) {
            checkExpressionRow(*view, expressions, row.node);
            require(!nodeAsJson(expressions, row.node).isEmpty(), "an expression has fields");
        }
    }
}

void checkTrace(const View &analysis, unsigned choice)
{
    const Trace trace(analysis);
    const std::vector<Step> &steps = trace.steps();
    const QString finalTree = jsonOf(analysis);
    require(jsonOf(trace.result()) == finalTree, "tracing changes no result");
    require(jsonOf(*trace.stateAt(steps.size() - 1)) == finalTree, "the state at the last step is the final tree");

    const Range whole = analysis.source.range();
    int covered = analysis.source.toFile({analysis.source.untrimmed().start, 0}).start;
    std::vector<Range> ranges;
    for (const Step &step : steps) {
        ranges.push_back(trace.rangeOf(step));
        require(whole.covers(ranges.back()), "a step lies in its template");
        require(!trace.explanationOf(step).isEmpty(), "a step has a sentence");
    }
    std::ranges::sort(ranges);
    for (const Range range : ranges) {
        covered = range.start <= covered ? std::max(covered, range.end) : covered;
    }
    const bool refused = std::ranges::contains(analysis.diagnostics, Code::LimitExceeded, &Diagnostic::code);
    require(refused || !analysis.source.isVerbatim() || covered == whole.end || analysis.source.untrimmed().isEmpty(),
            "every character lies in a step");

    const size_t index = choice % steps.size();
    const ViewPtr state = trace.stateAt(index);
    // The recording and the stopped run are two runs, and must tell the same story.
    const auto countSoFar = [&](std::string_view kind) {
        return static_cast<size_t>(std::ranges::count(std::span(steps).first(index + 1), kind,
                                                      [](const Step &step) { return step.kind->name; }));
    };
    const size_t written = state->markup().elements.size();
    require(state->diagnostics.size() <= countSoFar("warning"), "a state has no later problem");
    // An element's attributes can raise a problem before the step that shows it.
    require(refused || steps[index].does(Step::Effect::Warns) || written == countSoFar("element"),
            "a state has the elements created so far");
    checkDescriptions(state, choice);
    const auto count = [&](const char *selector) {
        return findBySelector(*state, parseSelector(selector).value()).size();
    };
    require(count(":empty, :has(> [v-if]) ~ *") + count(":not(:empty, :has(> [v-if]) ~ *)") == written,
            "a selector and its negation share out the elements");
}

void checkNesting(const View &view, NodeId node)
{
    const NodeShape shape = view.shapeOf(node);
    require(shape.span.start <= shape.span.end && Span{0, lengthOf(view.source.text())}.covers(shape.span),
            "a node lies in its template");
    for (const Child &child : view.childrenOf(node)) {
        require(shape.isOpen || shape.span.covers(view.shapeOf(child.node).span), "nodes nest");
        checkNesting(view, child.node);
    }
}

void checkFile(const QString &text, const FileSettings &settings, unsigned choice)
{
    thread_local SyntaxChecker checker;
    FileAnalysis file = analyzeFile(text, settings, checker);
    addLateChecks(file, checker);
    for (const Diagnostic &diagnostic : file.allDiagnostics()) {
        require(text.isEmpty() ||
                    (!diagnostic.range.isEmpty() && Range{0, static_cast<int>(text.size())}.covers(diagnostic.range)),
                QStringLiteral("%1 has a range in the file").arg(diagnostic.name()));
    }
    for (const AnalyzedTemplate &entry : file.templates) {
        const View &view = *entry.view;
        checkCode(view);
        checkDescriptions(entry.view, choice);
        checkTrace(view, choice);
        if (view.options.isVue3()) {
            checkNesting(view, view.root());
            continue;
        }
        const QString problem = vue2::verifyTree(dynamic_cast<const vue2::Compilation &>(view).tree(), view.source);
        require(problem.isEmpty(), problem);
        const ViewPtr moved = view.dialect().analyze(Template("\n " + toQString(view.source.text())), view.options,
                                                     checker, Stage::Compile, nullptr);
        const TreeDiff::Totals totals = TreeDiff(view, *moved).totals();
        require(totals.added + totals.removed + totals.changed == 0, "a tree equals that of the same text elsewhere");
    }
    const std::vector<Edit> edits = Fixer(file).allEdits();
    require(std::ranges::adjacent_find(edits,
                                       [](const Edit &a, const Edit &b) {
                                           return a.range.end > b.range.start || a.range.start == b.range.start;
                                       }) == edits.end(),
            "no two edits overlap or start at one offset");
}

Options vue3OptionsNumber(unsigned number)
{
    Options options = number % 4 == 1 ? Options::inBrowser(VueVersion::V3_5) : Options::forVue(VueVersion::V3_5);
    options.showsTransformed = number / 4 % 2 == 1;
    if (number % 4 == 2) {
        options.whitespace = WhitespaceMode::Preserve;
        options.comments = false;
        options.delimiters = Delimiters{"${", "}"};
    } else if (number % 4 == 3) {
        options.scopeId = "data-v-1";
        options.customElements = {"x-*"};
        options.bindingMetadata = {
            {{"a", {"setup-ref"}}, {"b", {"props"}}, {"c", {"setup-const"}}, {"x", {"setup-let"}}}};
    }
    return options;
}

} // namespace

QString firstBrokenInvariant(const QString &text, const FileSettings &settings, unsigned choice)
try {
    checkFile(text, settings, choice);
    return {};
} catch (const Broken &broken) {
    return broken.what;
}

FileSettings settingsNumber(unsigned number)
{
    constexpr std::optional<FileKind> kinds[] = {FileKind::Template, FileKind::Component, FileKind::Page, std::nullopt};
    FileSettings settings{kinds[number % 4], {}, true};
    // From 64 on, the first of each four is Pug, and the others stand for a script and for a server's views.
    if (number / 64 % 2 == 1) {
        constexpr const char *servers[] = {"blade", "twig", "erb"};
        settings.kind = number % 4 == 0 ? FileKind::Pug : number % 4 == 1 ? FileKind::Script : FileKind::Page;
        settings.language = settings.kind == FileKind::Page ? servers[number / 4 % 3] : "ts";
    }
    settings.toolchain.runsBuble = number / 16 % 2 == 1;
    if (number / 128 % 2 == 1) {
        settings.options = vue3OptionsNumber(number / 4);
        return settings;
    }
    switch (number / 4 % 4) {
    case 1: settings.options = {.whitespace = WhitespaceMode::Condense, .comments = true, .delimiters = {}}; break;
    case 2:
        settings.options = {.preserveWhitespace = false, .optimize = false, .delimiters = Delimiters{"${", "}"}};
        break;
    case 3:
        settings.options = {.version = VueVersion::V2_6,
                            .shouldDecodeNewlines = true,
                            .shouldDecodeNewlinesForHref = true,
                            .delimiters = {}};
        break;
    default: break;
    }
    return settings;
}

} // namespace vuescope::test
