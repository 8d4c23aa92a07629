#include "parser/fix/fix.h"

#include "parser/fix/site.h"

#include <map>

namespace vuescope {
namespace {

std::optional<FixSite> siteOf(const Analysis &analysis, const Diagnostic &diagnostic)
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
    return FixSite{analysis, diagnostic, element, after != element.attributes.begin() ? after - 1 : nullptr};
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
            index ? siteOf(*m_file.templates[*index].analysis, diagnostic) : std::nullopt;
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
    std::multimap<Range, QString> accepted;
    const auto conflicts = [&](const Edit &edit) {
        const auto next = accepted.lower_bound(edit.range);
        return (next != accepted.end() && next->first.overlaps(edit.range)) ||
               (next != accepted.begin() && std::prev(next)->first.overlaps(edit.range));
    };
    // Two findings on one element share a fix, whose second copy conflicts with the first.
    Diagnostics diagnostics = m_file.allDiagnostics();
    // Insertions at one place keep this order, and an element's end tag must follow what is added inside it.
    std::ranges::stable_partition(diagnostics,
                                  [](const Diagnostic &diagnostic) { return diagnostic.code != Code::UnclosedTag; });
    for (const Diagnostic &diagnostic : diagnostics) {
        if (const std::optional<Fix> fix = fixFor(diagnostic); fix && std::ranges::none_of(fix->edits, conflicts)) {
            for (const Edit &edit : fix->edits) {
                accepted.emplace(edit.range, edit.text);
            }
        }
    }
    std::vector<Edit> edits;
    edits.reserve(accepted.size());
    for (const auto &[range, text] : accepted) {
        edits.push_back({range, text});
    }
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
