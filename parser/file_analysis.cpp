#include "parser/file_analysis.h"

#include "parser/migrate/findings.h"
#include "parser/migrate/script_findings.h"
#include "parser/options/limits.h"
#include "parser/vue2/dialect.h"

namespace vuescope {
namespace {

std::optional<Diagnostic> noticeOfVue3(const FileAnalysis &file)
{
    for (const auto &[view, diagnostics] : file.templates) {
        if (const std::optional<Span> sign = view->findLaterSyntax(SeverityCounts(diagnostics)[Severity::Error] > 0)) {
            return Diagnostic(Code::Vue3File, view->source.toFile(*sign), view->source.text(*sign));
        }
    }
    if (file.settings.projectVue < Release{3} || file.text.isEmpty()) {
        return std::nullopt;
    }
    const size_t firstWordEnd = skipWhile(viewOf(file.text).substr(0, 40), 0, std::not_fn(isSpace));
    return Diagnostic(Code::Vue3File, {0, std::max(1, static_cast<int>(firstWordEnd))});
}

} // namespace

const Dialect &dialectFor(const Options & /*options*/) { return vue2::dialect(); }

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
    const Dialect &dialect = dialectFor(settings.options);
    FileTemplates found = findTemplates(dialect, text, settings.kind);
    const Options options = optionsFor(settings, found);
    FileAnalysis file{text, settings, found.kind, {}, std::move(found.diagnostics), std::move(found.blocks)};
    file.settings.options = options;
    for (Template &source : found.templates) {
        const ViewPtr view =
            dialect.analyze(std::move(source), options, checker, Stage::Compile, tracers ? tracers() : nullptr);
        Diagnostics diagnostics = view->diagnosticsFor(settings.projectVue);
        if (settings.migration) {
            mergeInto(diagnostics, findMigrationWork(*view));
        }
        file.templates.push_back({view, std::move(diagnostics)});
    }
    if (settings.migration) {
        mergeInto(file.general, findMigrationWorkInBlocks(text, file.blocks));
    }
    return file;
}

void addLateChecks(FileAnalysis &file, SyntaxChecker &checker)
{
    for (auto &[view, diagnostics] : file.templates) {
        mergeInto(diagnostics, view->checkCode(checker));
    }
    if (const std::optional<Diagnostic> notice = noticeOfVue3(file)) {
        mergeInto(file.general, {*notice});
    }
}

} // namespace vuescope
