#pragma once

#include "parser/text/template.h"

#include <QStringList>

#include <optional>
#include <span>

namespace vuescope {

struct Edit {
    Range range;
    QString text;

    bool operator==(const Edit &) const = default;
};

/// Turns changes to a template into edits of its file, spelt for where they land: as HTML, as Pug, or inside a string.
/// Text is added by replacing what it belongs to, so that the additions of two fixes never meet at one offset.
class SourceEditor {
public:
    explicit SourceEditor(const Template &source) : m_source(source) {}

    // For a stretch of one name, value or text. What is added is HTML.
    void replace(Span span, const QString &markup);
    void surround(const QString &before, Span span, const QString &after);
    /// The one plain insertion, after `span`.
    void append(Span span, const QString &markup);

    /// For a stretch of an expression, which reads as `was` once its entities are decoded.
    void replaceCode(Span span, Text was, const QString &code);

    /// `previous` is the attribute, or else the tag's name, that the new one follows. `value` has no `"` or `&`.
    void addAttribute(Span startTag, Span previous, const QString &name, const QString &value);
    /// `all` are the tag's attributes. With `keepsList`, Pug's parentheses stay even if they become empty.
    void removeAttributes(Span startTag, std::span<const Span> all, std::span<const Span> removed,
                          bool keepsList = false);
    // These give an attribute as it must be written in the file, for those that follow.
    /// `value` is code or text, and not yet HTML.
    QString newAttribute(Span startTag, const QString &name, const std::optional<QString> &value = {});
    QString copyOf(Span attribute) const { return written(m_source.toFile(attribute)); }
    /// `assignment` is the `="…"` of an attribute of the tag.
    QString withAssignment(Span startTag, const QString &name, Span assignment);
    /// `v-slot:name` or `#name`, as the file has it.
    QString slotDirective(const QString &name) const;

    void removeAssignment(Span assignment)
    {
        if (!assignment.isEmpty()) {
            add(m_source.toFile(assignment), {});
        }
    }
    void replaceAttribute(Span old, const QString &attribute) { add(m_source.toFile(old), attribute); }
    /// For a tag without attributes.
    void appendToName(Span startTag, Span name, const QString &attribute)
    {
        const int end = m_source.toFile(name).end;
        add({end, end}, isPugTag(startTag) ? u'(' + attribute + u')' : u' ' + attribute);
    }
    void insertAttribute(Span startTag, Span next, const QString &attribute);
    /// Puts a new element around `content`, which starts with a tag. It gets lines of its own if the content has them.
    /// Call it last: unless told not to, it indents the lines that no earlier change covers.
    void wrap(Span content, const QString &tag, const QStringList &attributes, bool indents = true);
    /// Takes away an element's tags, and keeps its content.
    void unwrap(Span element, Span content);
    /// For elements that have their lines to themselves.
    void moveAfter(Span element, Span anchor);
    void renameTag(Span element, Span content, Text tag, const QString &name);

    void refuse() { m_refused = true; }

    /// In the order of the file. Nothing if a change cannot be written safely.
    std::optional<std::vector<Edit>> take();

private:
    QString written(Range range) const { return m_source.file().mid(range.start, range.length()); }
    bool isPugTag(Span startTag) const;
    QString spell(Span span, const QString &markup);
    void add(Range range, const QString &text);
    /// Of whole lines without the last ending. Nothing where the content shares a line, or its white space counts.
    std::optional<Range> linesOf(Span content) const;
    void shiftLines(Range lines, const QString &added, int removed);
    void removeFromPugTag(std::span<const Span> all, std::span<const Span> removed, bool keepsList);

    const Template &m_source;
    std::vector<Edit> m_edits;
    bool m_refused = false;
};

} // namespace vuescope
