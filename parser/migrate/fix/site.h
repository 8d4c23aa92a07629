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

    /// No other fix is applied together with this one where they overlap.
    bool isAlone = false;

    const Template &source() const { return analysis.source; }
    SourceEditor editor() const { return SourceEditor(source()); }
};

/// Nothing where the diagnostic is not in a start tag that can be edited.
std::optional<FixSite> siteOf(const FileSettings &settings, const View &view, const Diagnostic &diagnostic);

inline std::optional<Fix> fixFrom(const QString &title, SourceEditor &editor)
{
    std::optional<std::vector<Edit>> edits = editor.take();
    return edits ? std::optional(Fix{title, std::move(*edits)}) : std::nullopt;
}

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

/// Rewrites the `?.` and `??` of a view's expressions as conditions.
class NullChecks {
public:
    explicit NullChecks(const Compilation &analysis);
    /// The same for each diagnostic in one expression.
    std::optional<Fix> fixAt(int offset);

private:
    struct Piece {
        EmbeddedCode code;
        Span span;
        std::optional<std::optional<Fix>> fix{};
    };

    const Template &m_source;
    std::vector<Piece> m_pieces;
};

} // namespace vuescope::vue2
