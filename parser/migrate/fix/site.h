#pragma once

#include "parser/migrate/fix/fix.h"
#include "parser/vue2/compilation.h"

#include <QCoreApplication>

#include <unordered_map>

namespace vuescope::vue2 {

/// Where a diagnostic sits in the tree, and the means to make edits there.
struct FixSite {
    Q_DECLARE_TR_FUNCTIONS(Fix)

public:
    const FileSettings &settings;
    const Compilation &analysis;
    const Diagnostic &diagnostic;
    const Element &element;
    /// Null where the diagnostic is about the tag itself.
    const Attribute *attribute;

    const Template &source() const { return analysis.source; }
    Edit replace(Span span, const QString &text) const { return {source().toFile(span), text}; }
    /// Text is added by replacing what it belongs to, so that the additions of two fixes never meet at one offset.
    Edit surround(const QString &before, Span span, const QString &after) const
    {
        return replace(span, before + written(span) + after);
    }
    /// The file's own text, with the indentation and line endings that the template has lost.
    QString written(Span span) const
    {
        const Range range = source().toFile(span);
        return source().file().mid(range.start, range.length());
    }
};

/// How a component's children name their slots. It is worked out once for each component.
struct SlotCensus {
    std::unordered_map<Text, int> uses;
    bool hasComputedName = false;
};
using SlotCensuses = std::unordered_map<const Element *, SlotCensus>;

std::optional<Fix> convertToVSlot(const FixSite &site, SlotCensuses &censuses);
std::optional<Fix> expandSync(const FixSite &site);
std::optional<Fix> nameKeyCode(const FixSite &site);
std::optional<Fix> addTransitionGroupTag(const FixSite &site);
std::optional<Fix> bindInterpolatedAttribute(const FixSite &site);
std::optional<Fix> addEndTag(const FixSite &site);

} // namespace vuescope::vue2
