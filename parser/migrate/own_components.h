#pragma once

#include "parser/inspect/expressions/name_resolver.h"
#include "parser/source/analyzed_file.h"
#include "parser/source/declarations.h"

#include <functional>

namespace vuescope {

/// A use of one of a component's members, in its script or in its template.
struct MemberUse {
    /// The name itself, and all that reads the member: `a`, or `this.a`.
    const js::Node *name;
    const js::Node *access;
    /// Those around the access. Either may be null.
    const js::Node *parent;
    const js::Node *grandparent;
    /// Null in a script.
    const View *view = nullptr;
    const ParsedCode *code = nullptr;

    Range rangeOf(CodeRange range) const
    {
        return view != nullptr ? view->source.toFile(code->spanOf(range)) : Range{range.start, range.end};
    }
    /// The string that a call of the member starts with, or null.
    const js::Node *calledWith() const;
};

/// A component that a file defines with an object of options, or by its template alone.
struct OwnComponent {
    /// Null where the file has no such object.
    const js::Node *options = nullptr;
    Declarations declared{};
    /// Null where its template is not in the file.
    const View *view = nullptr;
    /// In the order of the file, first those of the template.
    std::vector<MemberUse> uses{};
    /// Its script hands on `this`, or reads it with a computed name, so not all uses are known.
    bool leaksThis = false;

    /// The property of that name among its own options, or null.
    const js::Node *option(QStringView name) const;
    /// Names are compared in camel case.
    const Member *member(const QString &name) const;
    bool emits(QStringView event) const;
};

/// The components of a file that has been analysed as Vue 2. The analysis must outlive it.
class OwnComponents {
public:
    /// Which uses are sought. Those in code with `$emit`, `$slots` or a mixin's `value` are much quicker to find.
    enum class Uses : uint8_t { All, OfEventsAndSlots };

    explicit OwnComponents(const FileAnalysis &file, Uses wanted = Uses::All);

    const Scripts &scripts() const { return *m_scripts; }
    const std::vector<OwnComponent> &all() const { return m_components; }
    /// The innermost whose template or options hold a position. There is one for each template.
    const OwnComponent *at(int position) const;

private:
    void addThoseOfScripts(const js::Node *exported, FileKind kind);
    bool mayHaveWantedUses(Text code, const OwnComponent &component) const;
    void findUsesIn(const View &view, NodeId node, NameResolver &resolver, OwnComponent &component);
    void findUsesInScript(OwnComponent &component);

    Uses m_wanted;
    std::shared_ptr<const Scripts> m_scripts;
    std::vector<OwnComponent> m_components;
    std::vector<std::unique_ptr<NameResolver>> m_resolvers;
};

} // namespace vuescope
