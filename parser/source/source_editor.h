#pragma once

#include "parser/text/template.h"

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
    /// Puts a `<template>` with one attribute around an element. `assignment` is the `="…"` of one of the element's
    /// own.
    void wrapInTemplate(Span element, const QString &name, Span assignment);

    /// In the order of the file. Nothing if a change cannot be written safely.
    std::optional<std::vector<Edit>> take();

private:
    QString written(Range range) const { return m_source.file().mid(range.start, range.length()); }
    bool isPugTag(Span startTag) const;
    QString spell(Span span, const QString &markup);
    void add(Range range, const QString &text);
    void removeFromPugTag(std::span<const Span> all, std::span<const Span> removed, bool keepsList);

    const Template &m_source;
    std::vector<Edit> m_edits;
    bool m_refused = false;
};

} // namespace vuescope
