#pragma once

// One function for each kind of upgrade.

#include "parser/migrate/fix/site.h"
#include "parser/migrate/upgrade/script_editor.h"
#include "parser/migrate/upgrade/upgrader.h"

namespace vuescope::upgrade {

using vue2::fixFrom;
using vue2::FixSite;
using vue2::siteOf;

/// A finding, and what is known around it.
struct Case {
    Q_DECLARE_TR_FUNCTIONS(Fix)

public:
    const FileAnalysis &file;
    const ProjectFacts &facts;
    const Diagnostic &finding;
    /// Null outside any component.
    const OwnComponent *component;
};

inline Upgrade none(const QString &reason) { return {std::nullopt, reason}; }
inline Upgrade cannotSpell() { return none(Case::tr("The change cannot be written safely in this place.")); }

inline Upgrade from(const QString &title, SourceEditor &editor)
{
    const std::optional<Fix> fix = fixFrom(title, editor);
    return fix ? Upgrade{fix} : cannotSpell();
}

inline Upgrade from(const QString &title, std::vector<Edit> edits)
{
    std::ranges::stable_sort(edits, {}, &Edit::range);
    edits.erase(std::ranges::unique(edits).begin(), edits.end());
    return {Fix{title, std::move(edits)}};
}

inline Upgrade from(const QString &title, ScriptEditor &editor)
{
    const std::optional<std::vector<Edit>> edits = editor.take();
    return edits ? Upgrade{Fix{title, *edits}} : cannotSpell();
}

inline QString changeTo(const QString &code) { return Case::tr("Change to `%1`").arg(code); }
inline QString removal(const QString &code) { return Case::tr("Remove `%1`").arg(code); }

// For the tree.
void removeFrom(const vue2::Element &element, std::vector<const vue2::Attribute *> attributes, SourceEditor &editor);
std::vector<const vue2::Element *> writtenChildrenOf(const vue2::Tree &tree, const vue2::Element &parent);
/// Its `v-if`, `v-else-if` or `v-else`, or null.
const vue2::Attribute *conditionOf(const vue2::Element &element);
bool isClosed(const vue2::Element &element);
inline Span contentOf(const vue2::Element &element) { return {element.startTagEnd, element.contentEnd}; }

// slots.cpp
Upgrade convertSlot(const Case &at, const FixSite &site);

// attributes.cpp
Upgrade convertSync(const Case &at, const FixSite &site);
Upgrade dropNative(const Case &at, const FixSite &site);
Upgrade testKeyCode(const Case &at, const FixSite &site);
Upgrade renameAttribute(const Case &at, const FixSite &site);
Upgrade moveObjectForward(const Case &at, const FixSite &site);
Upgrade giveNullForFalse(const Case &at, const FixSite &site);
Upgrade passOnListeners(const Case &at, const FixSite &site);

// structure.cpp
Upgrade moveLoopOut(const Case &at, const FixSite &site);
Upgrade moveKeyUp(const Case &at, const FixSite &site);
Upgrade dropAttribute(const Case &at, const FixSite &site);
Upgrade useComponentTag(const Case &at, const FixSite &site);
Upgrade unwrapTemplate(const Case &at, const FixSite &site);
Upgrade keepSpace(const Case &at, const FixSite &site);
Upgrade turnRouterViewInsideOut(const Case &at, const FixSite &site);
Upgrade useCustomLink(const Case &at, const FixSite &site);

// filters.cpp
Upgrade callFilters(const Case &at);

// scripts.cpp
Upgrade listEvents(const Case &at);
Upgrade rewriteMember(const Case &at);
Upgrade makeStateful(const Case &at);

// styles.cpp
/// Whether the rule at a finding has one like `&-active` in it, whose name depends on how its own selector ends.
bool hasSuffixRule(const Case &at);
Upgrade wrapDeepSelector(const Case &at);

} // namespace vuescope::upgrade
