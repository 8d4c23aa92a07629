#include "parser/migrate/fix/fix.h"

#include "parser/migrate/fix/site.h"

namespace vuescope {

using namespace vue2;

std::optional<FixSite> vue2::siteOf(const FileSettings &settings, const View &view, const Diagnostic &diagnostic)
{
    const auto *const compilation = dynamic_cast<const Compilation *>(&view);
    if (compilation == nullptr) {
        return std::nullopt;
    }
    const auto [element, attribute] = compilation->tree().writtenAt(view.source.offsetAt(diagnostic.range.start));
    return element != nullptr && !view.source.hasMaskedText(view.source.toFile(element->startTag()))
               ? std::optional(FixSite{settings, *compilation, diagnostic, *element, attribute})
               : std::nullopt;
}

struct Fixer::Cache {
    /// A script may have very many templates.
    std::map<Range, const View *> viewsByDiagnostic;
    SlotCensuses censuses;
    std::map<const View *, NullChecks> nullChecks;
};

Fixer::Fixer(const FileAnalysis &file, bool mayOverlap)
    : m_file(file), m_mayOverlap(mayOverlap), m_cache(std::make_unique<Cache>())
{
    for (const AnalyzedTemplate &entry : file.templates) {
        for (const Diagnostic &diagnostic : entry.diagnostics) {
            m_cache->viewsByDiagnostic.emplace(diagnostic.range, entry.view.get());
        }
    }
}

const View *Fixer::viewOf(const Diagnostic &diagnostic) const
{
    const auto found = m_cache->viewsByDiagnostic.find(diagnostic.range);
    return found != m_cache->viewsByDiagnostic.end() ? found->second : nullptr;
}

Fixer::~Fixer() = default;

std::optional<Fix> Fixer::fixFor(const Diagnostic &diagnostic)
{
    const auto at = [&](auto makeFix) -> std::optional<Fix> {
        const View *const view = viewOf(diagnostic);
        std::optional<FixSite> site = view != nullptr ? siteOf(m_file.settings, *view, diagnostic) : std::nullopt;
        if (!site) {
            return std::nullopt;
        }
        site->isAlone = m_mayOverlap;
        return makeFix(*site);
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
    case Code::BeyondBuble: return rewriteNullChecks(diagnostic);
    default: return std::nullopt;
    }
}

std::optional<Fix> Fixer::rewriteNullChecks(const Diagnostic &diagnostic)
{
    const auto *const compilation = dynamic_cast<const Compilation *>(viewOf(diagnostic));
    if (compilation == nullptr || (diagnostic.arguments[0] != u"?." && diagnostic.arguments[0] != u"??")) {
        return std::nullopt;
    }
    return m_cache->nullChecks.try_emplace(compilation, *compilation)
        .first->second.fixAt(compilation->source.offsetAt(diagnostic.range.start));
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
