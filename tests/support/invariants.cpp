#include "tests/support/invariants.h"

#include "parser/compare/tree_diff.h"
#include "parser/describe/code_layout.h"
#include "parser/describe/field_rows.h"
#include "parser/describe/json_writer.h"
#include "parser/describe/summary.h"
#include "parser/fix/fix.h"
#include "parser/query/search.h"
#include "parser/trace_recording.h"
#include "parser/tree/verifier.h"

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

QString jsonOf(const Analysis &analysis)
{
    JsonWriter json;
    json.tree(analysis.tree.root, analysis.source);
    return json.take();
}

QString withoutSpace(QString text)
{
    return text.removeIf([](QChar c) { return isSpace(c.unicode()); });
}

void checkCode(const Analysis &analysis, SyntaxChecker &checker)
{
    const GeneratedFunction &render = analysis.code.render;
    for (const CodeLink &link : render.links) {
        require(CodeRange{0, static_cast<int>(render.code.size())}.covers(link.code), "a link lies in its function");
    }
    require(withoutSpace(CodeLayout(analysis.code, CodeLayout::Style::Indented).text()) ==
                withoutSpace(CodeLayout(analysis.code, CodeLayout::Style::Raw).text()),
            "indenting changes only white space");
    const auto agreesWithEngine = [&](Text code, SyntaxChecker::Goal goal) {
        require(!checker.isSurelyValid(code, goal) || !checker.askEngine(code, goal),
                "the engine accepts what is recognised: " + toQString(code));
    };
    agreesWithEngine(viewOf(render.code), SyntaxChecker::Goal::FunctionBody);
    for (const Element *const element : analysis.tree.written) {
        for (const Attribute &attribute : element->attributes) {
            for (const auto goal :
                 {SyntaxChecker::Goal::Expression, SyntaxChecker::Goal::Parameters, SyntaxChecker::Goal::Variable}) {
                agreesWithEngine(attribute.value, goal);
            }
        }
    }
}

void checkDescriptions(const Analysis &analysis, unsigned choice)
{
    const Outline outline(analysis.tree);
    for (const OutlineEntry &entry : outline.pathAt(static_cast<int>(choice % (analysis.source.text().size() + 1)))) {
        const Node &node = *entry.node;
        require(outline.nodeWithId(node.id) == &node, "a node is found by its id");
        require(!outline.pathTo(node).empty(), "a node has a path");
        require(!summarize(node).plainText().isEmpty() && !fieldRows(node, analysis.source).empty(),
                "a node has a description");
        require(node.asElement() == nullptr ||
                    attributeFates(*node.asElement()).size() == node.asElement()->attributes.size(),
                "each attribute has a row");
    }
}

void checkTrace(const Analysis &analysis, unsigned choice)
{
    const Trace trace(analysis.source, analysis.options);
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
    const bool refused =
        std::ranges::find(analysis.diagnostics, Code::LimitExceeded, &Diagnostic::code) != analysis.diagnostics.end();
    require(refused || covered == whole.end || analysis.source.untrimmed().isEmpty(), "every character lies in a step");

    const size_t index = choice % steps.size();
    const AnalysisPtr state = trace.stateAt(index);
    // The recording and the stopped run are two runs, and must tell the same story.
    const auto soFar = std::span(steps).first(index + 1);
    require(state->diagnostics.size() <= static_cast<size_t>(std::ranges::count(soFar, Note::Warning, &Step::note)),
            "a state has no later problem");
    // An element's attributes can raise a problem before the step that shows it.
    require(refused || steps[index].note == Note::Warning ||
                state->tree.written.size() ==
                    static_cast<size_t>(std::ranges::count(soFar, Note::ElementCreated, &Step::note)),
            "a state has the elements created so far");
    checkDescriptions(*state, choice);
    const auto count = [&](const char *selector) {
        return findBySelector(*state, std::get<Selector>(parseSelector(selector))).size();
    };
    require(count(":empty, :has(> [v-if]) ~ *") + count(":not(:empty, :has(> [v-if]) ~ *)") ==
                state->tree.written.size(),
            "a selector and its negation share out the elements");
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
        const Analysis &analysis = *entry.analysis;
        const QString problem = verifyTree(analysis.tree, analysis.source);
        require(problem.isEmpty(), problem);
        checkCode(analysis, checker);
        checkDescriptions(analysis, choice);
        checkTrace(analysis, choice);
        const TreeDiff::Totals totals =
            TreeDiff(entry.analysis,
                     analyze(Template("\n " + toQString(analysis.source.text())), analysis.options, checker))
                .totals();
        require(totals.added + totals.removed + totals.changed == 0, "a tree equals that of the same text elsewhere");
    }
    const std::vector<Edit> edits = Fixer(file).allEdits();
    require(std::ranges::adjacent_find(edits,
                                       [](const Edit &a, const Edit &b) {
                                           return a.range.end > b.range.start || a.range.start == b.range.start;
                                       }) == edits.end(),
            "no two edits overlap or start at one offset");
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
