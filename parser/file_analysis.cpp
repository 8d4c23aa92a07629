#include "parser/file_analysis.h"

#include "parser/migrate/findings.h"
#include "parser/migrate/script_findings.h"
#include "parser/options/limits.h"
#include "parser/view/browser_markup.h"
#include "parser/vue2/dialect.h"
#include "parser/vue3/dialect.h"

namespace vuescope {
namespace {

/// Nobody knows what a server puts in the place of its own syntax.
void dropWhatIsMasked(const Template &source, Diagnostics &diagnostics)
{
    std::erase_if(diagnostics, [&](const Diagnostic &diagnostic) {
        return diagnostic.code != Code::LimitExceeded && source.hasMaskedText(diagnostic.range);
    });
}

std::optional<Diagnostic> noticeOfVue3(const FileAnalysis &file)
{
    for (const auto &[view, diagnostics, owner] : file.templates) {
        if (const std::optional<Span> sign = view->findLaterSyntax(SeverityCounts(diagnostics)[Severity::Error] > 0)) {
            return Diagnostic(Code::Vue3File, view->source.toFile(*sign), view->source.text(*sign));
        }
    }
    if (file.settings.options.isVue3() || file.settings.projectVue < Release{3} || file.text.isEmpty()) {
        return std::nullopt;
    }
    const size_t firstWordEnd = skipWhile(viewOf(file.text).substr(0, 40), 0, std::not_fn(isSpace));
    return Diagnostic(Code::Vue3File, {0, std::max(1, static_cast<int>(firstWordEnd))});
}

} // namespace

const Dialect &dialectFor(const Options &options) { return options.isVue3() ? vue3::dialect() : vue2::dialect(); }

Diagnostics migrationWorkIn(const View &view)
{
    Diagnostics findings = findMigrationWork(view);
    dropWhatIsMasked(view.source, findings);
    return findings;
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
    const Dialect &dialect = dialectFor(settings.options);
    FileTemplates found = findTemplates(dialect, text, settings.kind, settings.language, settings.options);
    FileAnalysis file{text,
                      settings,
                      found.kind,
                      {},
                      std::move(found.diagnostics),
                      std::move(found.blocks),
                      std::move(found.unreadable)};
    const bool seeksMigrationWork = settings.migration && !settings.options.isVue3();
    for (FoundTemplate &each : found.templates) {
        const Options options = optionsFor(settings, file.blocks, each);
        const ViewPtr view =
            dialect.analyze(std::move(each.source), options, checker, Stage::Compile, tracers ? tracers() : nullptr);
        Diagnostics diagnostics = view->diagnosticsFor(settings.projectVue);
        mergeInto(diagnostics, checkBrowserMarkup(*view));
        if (seeksMigrationWork) {
            mergeInto(diagnostics, findMigrationWork(*view));
        }
        dropWhatIsMasked(view->source, diagnostics);
        file.templates.push_back({view, std::move(diagnostics), each.owner});
    }
    if (seeksMigrationWork) {
        mergeInto(file.general, findMigrationWorkInBlocks(text, file.blocks));
    }
    return file;
}

void addLateChecks(FileAnalysis &file, SyntaxChecker &checker)
{
    for (auto &[view, diagnostics, owner] : file.templates) {
        const bool isBuilt =
            view->source.host() == Template::Host::ComponentBlock || view->source.isPug() || file.settings.isExternal;
        mergeInto(diagnostics, view->checkCode(checker, isBuilt ? &file.settings.toolchain : nullptr));
        dropWhatIsMasked(view->source, diagnostics);
    }
    if (const std::optional<Diagnostic> notice = noticeOfVue3(file)) {
        mergeInto(file.general, {*notice});
    }
}

} // namespace vuescope
