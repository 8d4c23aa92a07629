#pragma once

#include "parser/migrate/own_components.h"
#include "parser/source/source_editor.h"

namespace vuescope {

/// Changes a component's script, and the code in its template, in the file's own style.
class ScriptEditor {
public:
    ScriptEditor(const QString &file, const OwnComponent &component) : m_file(file), m_component(component) {}

    QString quoted(const QString &text) const;
    /// `code` is a whole property.
    void addOption(const QString &code);
    /// Adds to the end of an array or an object.
    void addEntries(const js::Node &list, const QStringList &entries);
    void removeEntry(const js::Node &entry);
    /// Keeps the key's quotes, and spells out a shorthand.
    void renameKey(const js::Node &property, const QString &name);
    void replace(Range range, const QString &code) { m_edits.push_back({range, code}); }
    /// For a stretch of the code that the use is in.
    void replace(const MemberUse &use, CodeRange range, const QString &code);
    void append(const MemberUse &use, CodeRange range, const QString &code);
    /// Gives the member another name at this use.
    void rename(const MemberUse &use, const QString &name);
    void add(SourceEditor &editor);

    /// Nothing if a change cannot be written safely.
    std::optional<std::vector<Edit>> take();

private:
    /// What stands between two entries, after the comma.
    QString gapBefore(const js::Node &entry) const;

    const QString &m_file;
    const OwnComponent &m_component;
    std::vector<Edit> m_edits;
    bool m_refused = false;
};

} // namespace vuescope
