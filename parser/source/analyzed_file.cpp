#include "parser/source/analyzed_file.h"

#include "parser/source/scripts.h"

namespace vuescope {

Options optionsFor(const FileSettings &settings, const std::vector<Block> &blocks, const FoundTemplate &found)
{
    const Template::Host host = found.source.host();
    Options options =
        host == Template::Host::String ? settings.browserOptions.value_or(settings.options) : settings.options;
    const Block *const block =
        host == Template::Host::ComponentBlock && settings.readsCommentsMark ? templateBlockAmong(blocks, 2) : nullptr;
    options.comments =
        options.comments || found.options.comments || (block != nullptr && block->attribute(u"comments") != nullptr);
    options.typeScript = options.typeScript || (options.isVue3() && host == Template::Host::ComponentBlock &&
                                                std::ranges::any_of(blocks, &Block::namesTypeScript));
    options.delimiters = options.delimiters ? options.delimiters : found.options.delimiters;
    return options;
}

std::shared_ptr<const Scripts> FileAnalysis::scripts() const
{
    return keptScripts != nullptr ? keptScripts : std::make_shared<Scripts>(text, blocks);
}

Diagnostics FileAnalysis::diagnosticsOf(size_t templateIndex) const
{
    Diagnostics own = templates[templateIndex].diagnostics;
    mergeInto(own, templateIndex == 0 ? general : Diagnostics());
    return own;
}

std::optional<Diagnostic> FileAnalysis::obstacle() const
{
    const Diagnostics all = allDiagnostics();
    const auto found = std::ranges::find_if(all, [](const Diagnostic &diagnostic) {
        const Code code = diagnostic.code;
        return code == Code::LimitExceeded || code == Code::UnsupportedTemplateLanguage ||
               code == Code::ExternalTemplate || code == Code::ComputedTemplate ||
               (code >= Code::PugSyntax && code <= Code::PugProgram);
    });
    return found != all.end() ? std::optional(*found) : std::nullopt;
}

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
    // Strings that are joined from constants can lie within one another's ranges.
    std::optional<size_t> innermost;
    for (size_t index = 0; index < templates.size(); ++index) {
        const Range range = templates[index].view->source.range();
        if (range.touches(position) &&
            (!innermost || range.length() <= templates[*innermost].view->source.range().length())) {
            innermost = index;
        }
    }
    return innermost;
}

} // namespace vuescope
