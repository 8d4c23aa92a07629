#include "parser/source/analyzed_file.h"

namespace vuescope {

Options optionsFor(const FileSettings &settings, const FileTemplates &found)
{
    const Block *const block = templateBlockAmong(found.blocks);
    Options options = settings.options;
    options.comments = options.comments ||
                       (settings.readsCommentsMark && block != nullptr && block->attribute(u"comments") != nullptr);
    return options;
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
    for (size_t index = templates.size(); index-- > 0;) {
        if (templates[index].view->source.range().touches(position)) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace vuescope
