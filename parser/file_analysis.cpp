#include "parser/file_analysis.h"

#include "parser/migrate/component_findings.h"
#include "parser/migrate/findings.h"
#include "parser/migrate/script_findings.h"
#include "parser/migrate/style_findings.h"
#include "parser/options/limits.h"
#include "parser/source/silencing.h"
#include "parser/text/search.h"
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

/// Gives each diagnostic to the template that it lies in, or else to the file.
void distribute(const Diagnostics &diagnostics, FileAnalysis &file)
{
    std::map<Diagnostics *, Diagnostics> shares;
    for (const Diagnostic &diagnostic : diagnostics) {
        const std::optional<size_t> index = file.templateAt(diagnostic.range.start);
        shares[index ? &file.templates[*index].diagnostics : &file.general].push_back(diagnostic);
    }
    for (const auto &[list, share] : shares) {
        mergeInto(*list, share);
    }
}

/// The errors of Vue 3's compiler, where Vue 2 has none and no other finding explains them.
Diagnostics findRefusals(const FileAnalysis &file, SyntaxChecker &checker)
{
    const Diagnostics known = file.allDiagnostics();
    FileAnalysis newer = analyzeFile(file.text, settingsOnVue3(file), checker);
    addLateChecks(newer, checker);
    std::vector<Range> explained;
    for (const Diagnostic &finding : known) {
        constexpr Code causes[] = {Code::NoChildContent,
                                   Code::SameKeyOnBranches,
                                   Code::NoVForTemplateKeyOnChild,
                                   Code::NoDeprecatedFilter,
                                   Code::NoDeprecatedFunctionalTemplate,
                                   Code::Vue3Refuses};
        if (std::ranges::contains(causes, finding.code)) {
            explained.push_back(finding.range);
        }
    }
    DiagnosticCollector found;
    for (const Diagnostic &error : newer.allDiagnostics()) {
        const std::optional<size_t> index =
            error.severity() == Severity::Error ? file.templateAt(error.range.start) : std::nullopt;
        const auto next = std::ranges::lower_bound(explained, error.range.start, {}, &Range::end);
        // Vue 3 blames the directive, and our finding the content.
        const bool isExplained =
            next != explained.end() && (next->start <= error.range.end || error.code == Code::OverwrittenContent);
        if (error.severity() == Severity::Error && !isExplained &&
            SeverityCounts(index ? file.templates[*index].diagnostics : known)[Severity::Error] == 0) {
            Diagnostic finding(Code::Vue3Refuses, error.range, viewOf(error.advice()), viewOf(error.message()));
            finding.vueCode = error.vueCode;
            found.add(finding);
        }
    }
    return found.take();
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
    // Two trees side by side show that by themselves.
    std::erase_if(findings, [](const Diagnostic &finding) { return finding.code == Code::RemovedWhiteSpace; });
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
        // The findings are about what is written, whatever a plug-in makes of it.
        Options asWritten = seeksMigrationWork && options.plugin ? options : Options();
        const ViewPtr written = std::exchange(asWritten.plugin, std::nullopt)
                                    ? dialect.analyze(each.source, asWritten, checker, Stage::Parse, nullptr)
                                    : nullptr;
        const ViewPtr view =
            dialect.analyze(std::move(each.source), options, checker, Stage::Compile, tracers ? tracers() : nullptr);
        Diagnostics diagnostics = view->diagnosticsFor(settings.projectVue);
        mergeInto(diagnostics, checkBrowserMarkup(*view));
        if (seeksMigrationWork) {
            mergeInto(diagnostics, findMigrationWork(written != nullptr ? *written : *view));
        }
        dropWhatIsMasked(view->source, diagnostics);
        file.templates.push_back({view, std::move(diagnostics), each.owner});
    }
    if (seeksMigrationWork) {
        file.keptScripts = file.scripts();
        mergeInto(file.general, findMigrationWorkInBlocks(file));
        mergeInto(file.general, findMigrationWorkInStyles(file));
        distribute(findMigrationWorkInComponents(file, OwnComponents(file, OwnComponents::Uses::OfEventsAndSlots)),
                   file);
    }
    dropSilenced(file);
    return file;
}

FileSettings settingsOnVue3(const FileAnalysis &file)
{
    const bool isBuilt = file.kind != FileKind::Page && file.kind != FileKind::Script;
    FileSettings settings{.kind = file.kind,
                          .options = isBuilt ? Options::forVue(VueVersion::V3_5) : Options::inBrowser(VueVersion::V3_5),
                          .language = file.settings.language,
                          .browserOptions = Options::inBrowser(VueVersion::V3_5),
                          .isExternal = file.settings.isExternal};
    settings.options.delimiters = settings.browserOptions->delimiters = file.settings.options.delimiters;
    // A build tells the compiler of the props, and it then refuses `v-model` on one.
    if (file.kind == FileKind::Component && findText(viewOf(file.text), u"v-model") != notFound &&
        findText(viewOf(file.text), u"props") != notFound) {
        const std::shared_ptr<const Scripts> scripts = file.scripts();
        settings.options.bindingMetadata = BindingMetadata{{}, false};
        for (const Member &member : declarationsOf(*scripts, scripts->exportNamed("default").value).members) {
            if (member.sort == Member::Sort::Prop) {
                settings.options.bindingMetadata->bindings.insert(member.name, {"props"});
            }
        }
    }
    return settings;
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
    if (file.settings.migration && !file.settings.options.isVue3()) {
        distribute(findRefusals(file, checker), file);
        file.keptScripts.reset();
    }
    dropSilenced(file);
}

} // namespace vuescope
