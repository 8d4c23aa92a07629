#include "app/document/counterpart.h"

#include <algorithm>

namespace vuescope {

ReadingChoices Counterpart::choicesBeside(const FileSettings &own, ReadingChoices choices, const ProjectSetup &setup)
{
    const VueVersion vue2Version = versionFor(setup) == VueVersion::V2_6 ? VueVersion::V2_6 : VueVersion::V2_7;
    choices.version = own.options.isVue3() ? vue2Version : VueVersion::V3_5;
    choices.kind = own.kind;
    return choices;
}

Counterpart Counterpart::of(const FileAnalysis &own, std::shared_ptr<const FileAnalysis> file)
{
    Counterpart other{std::move(file), {}};
    const bool isVue3 = own.settings.options.isVue3();
    const FileAnalysis &vue2 = isVue3 ? *other.file : own;
    const FileAnalysis &vue3 = isVue3 ? own : *other.file;
    for (const AnalyzedTemplate &older : vue2.templates) {
        const Template &source = older.view->source;
        // Of a mount element, Vue 3 has only the content.
        const Markup markup = source.host() == Template::Host::BrowserMarkup ? older.view->markup() : Markup();
        const std::optional<size_t> same = vue3.templateAt(source.range().start);
        const std::optional<size_t> newer = same || markup.elements.empty()
                                                ? same
                                                : vue3.templateAt(source.toFile(markup.elements.front().startTag).end);
        if (newer) {
            const Diagnostics findings = migrationWorkIn(*older.view);
            other.diffs.push_back(std::make_shared<VersionDiff>(older.view, vue3.templates[*newer].view, findings));
        }
    }
    return other;
}

VersionDiffPtr Counterpart::diffFor(const View *view) const
{
    const auto found = std::ranges::find_if(diffs, [view](const VersionDiffPtr &diff) { return diff->compares(view); });
    return found != diffs.end() ? *found : nullptr;
}

bool Counterpart::addLateChecks(SyntaxChecker &checker)
{
    if (file == nullptr) {
        return false;
    }
    const auto checked = std::make_shared<FileAnalysis>(*file);
    vuescope::addLateChecks(*checked, checker);
    const bool foundMore = checked->allDiagnostics() != file->allDiagnostics();
    file = checked;
    return foundMore;
}

} // namespace vuescope
