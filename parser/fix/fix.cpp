#include "parser/fix/fix.h"

#include "parser/fix/site.h"

namespace vuescope {
namespace {

std::optional<FixSite> siteOf(const FileSettings &settings, const Analysis &analysis, const Diagnostic &diagnostic)
{
    const auto startInFile = [&](Span span) { return analysis.source.toFile(span).start; };
    const int position = diagnostic.range.start;
    const auto &written = analysis.tree.written;
    const auto *const next =
        std::ranges::upper_bound(written, position, {}, [&](const Element *e) { return startInFile(e->span); });
    if (next == written.begin() || !analysis.source.toFile((*(next - 1))->startTag()).contains(position)) {
        return std::nullopt;
    }
    const Element &element = **(next - 1);
    const auto *const after = std::ranges::upper_bound(element.attributes, position, {},
                                                       [&](const Attribute &a) { return startInFile(a.span); });
    return FixSite{settings, analysis, diagnostic, element, after != element.attributes.begin() ? after - 1 : nullptr};
}

} // namespace

struct Fixer::Cache {
    SlotCensuses censuses;
};

Fixer::Fixer(const FileAnalysis &file) : m_file(file), m_cache(std::make_unique<Cache>()) {}

Fixer::~Fixer() = default;

std::optional<Fix> Fixer::fixFor(const Diagnostic &diagnostic)
{
    const auto at = [&](auto makeFix) -> std::optional<Fix> {
        const std::optional<size_t> index = m_file.templateAt(diagnostic.range.start);
        const std::optional<FixSite> site =
            index ? siteOf(m_file.settings, *m_file.templates[*index].analysis, diagnostic) : std::nullopt;
        return site ? makeFix(*site) : std::nullopt;
    };
    switch (diagnostic.code) {
    case Code::DeprecatedScope:
    case Code::NoDeprecatedSlotAttribute:
    case Code::NoDeprecatedSlotScopeAttribute:
    case Code::NoDeprecatedScopeAttribute:
        return at([&](const FixSite &site) { return convertToVSlot(site, m_cache->censuses); });
    case Code::NoDeprecatedVBindSync: return at(expandSync);
    case Code::NoDeprecatedVOnNumberModifiers: return at(nameKeyCode);
    case Code::TransitionGroupWithoutTag: return at(addTransitionGroupTag);
    case Code::InterpolationInAttribute: return at(bindInterpolatedAttribute);
    case Code::UnclosedTag: return at(addEndTag);
    default: return std::nullopt;
    }
}

std::vector<Edit> Fixer::allEdits()
{
    std::vector<Edit> edits;
    for (const Diagnostic &diagnostic : m_file.allDiagnostics()) {
        if (const std::optional<Fix> fix = fixFor(diagnostic)) {
            edits.insert(edits.end(), fix->edits.begin(), fix->edits.end());
        }
    }
    // Two findings on one element share a fix.
    std::ranges::sort(edits, {}, &Edit::range);
    edits.erase(std::ranges::unique(edits).begin(), edits.end());
    return edits;
}

QString withEdits(const QString &text, const std::vector<Edit> &edits)
{
    QString result;
    int kept = 0;
    for (const Edit &edit : edits) {
        result.append(QStringView(text).mid(kept, edit.range.start - kept)).append(edit.text);
        kept = edit.range.end;
    }
    return result.append(QStringView(text).mid(kept));
}

} // namespace vuescope
