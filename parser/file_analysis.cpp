#include "parser/file_analysis.h"

#include "parser/check/browser_markup.h"
#include "parser/check/newer_syntax.h"
#include "parser/check/render_check.h"
#include "parser/check/vue3_syntax.h"
#include "parser/migrate/findings.h"
#include "parser/options/limits.h"

namespace vuescope {
namespace {

void mergeInto(Diagnostics &sorted, const Diagnostics &more)
{
    if (!more.empty()) {
        sorted.insert(sorted.end(), more.begin(), more.end());
        sortDiagnostics(sorted);
    }
}

std::optional<Diagnostic> noticeOfVue3(const FileAnalysis &file)
{
    for (const auto &[analysis, diagnostics] : file.templates) {
        const bool hasErrors = SeverityCounts(diagnostics)[Severity::Error] > 0;
        if (const std::optional<Span> sign = findVue3Syntax(analysis->tree, analysis->source, hasErrors)) {
            return Diagnostic(Code::Vue3File, analysis->source.toFile(*sign), analysis->source.text(*sign));
        }
    }
    if (file.settings.projectVue < Release{3} || file.text.isEmpty()) {
        return std::nullopt;
    }
    return Diagnostic(
        Code::Vue3File,
        {0, std::max(1, static_cast<int>(skipWhile(viewOf(file.text).substr(0, 40), 0, std::not_fn(isSpace))))});
}

} // namespace

Diagnostics FileAnalysis::allDiagnostics() const
{
    Diagnostics all = general;
    for (const AnalyzedTemplate &entry : templates) {
        all.insert(all.end(), entry.diagnostics.begin(), entry.diagnostics.end());
    }
    sortDiagnostics(all);
    return all;
}

std::optional<size_t> FileAnalysis::templateAt(int position) const
{
    for (size_t index = templates.size(); index-- > 0;) {
        if (templates[index].analysis->source.range().touches(position)) {
            return index;
        }
    }
    return std::nullopt;
}

Options optionsFor(const FileSettings &settings, const FileTemplates &found)
{
    Options options = settings.options;
    options.comments = options.comments || (settings.readsCommentsMark && found.hasCommentsMark);
    return options;
}

FileAnalysis refuseOversizedFile()
{
    FileAnalysis file;
    file.general.emplace_back(Code::LimitExceeded, Range{0, 1}, Text(), viewOf(QString::number(limits::fileMebibytes)));
    return file;
}

FileAnalysis analyzeFile(const QString &text, const FileSettings &settings, SyntaxChecker &checker,
                         const TracerSource &tracers)
{
    if (text.size() > limits::fileBytes) {
        FileAnalysis refused = refuseOversizedFile();
        refused.text = text;
        return refused;
    }
    FileTemplates found = findTemplates(text, settings.kind);
    FileAnalysis file{text, settings, found.kind, {}, found.diagnostics};
    file.settings.options = optionsFor(settings, found);
    for (Template &source : found.templates) {
        const AnalysisPtr analysis =
            analyze(std::move(source), file.settings.options, checker, Stage::Compile, tracers ? tracers() : nullptr);
        Diagnostics diagnostics = analysis->diagnostics;
        if (analysis->source.host() == Template::Host::BrowserMarkup) {
            mergeInto(diagnostics, checkBrowserMarkup(analysis->tree, analysis->source));
        }
        if (predatesSlotScope(settings.projectVue)) {
            std::erase_if(diagnostics, [](const Diagnostic &tip) { return tip.code == Code::DeprecatedScope; });
        }
        if (predatesVSlot(settings.projectVue)) {
            mergeInto(diagnostics, findNewerSyntax(analysis->tree, analysis->source, *settings.projectVue));
        }
        if (settings.migration) {
            mergeInto(diagnostics, findMigrationWork(analysis->tree, analysis->source));
        }
        file.templates.push_back({analysis, std::move(diagnostics)});
    }
    if (settings.migration) {
        mergeInto(file.general, findMigrationWorkOutsideTemplates(text, found));
    }
    return file;
}

void addLateChecks(FileAnalysis &file, SyntaxChecker &checker)
{
    for (auto &[analysis, diagnostics] : file.templates) {
        mergeInto(diagnostics, checkRenderCode(analysis->code, analysis->source, analysis->diagnostics, checker));
    }
    if (const std::optional<Diagnostic> notice = noticeOfVue3(file)) {
        mergeInto(file.general, {*notice});
    }
}

} // namespace vuescope
