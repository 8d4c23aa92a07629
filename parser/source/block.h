#pragma once

#include "parser/js/parse.h"
#include "parser/view/markup.h"

namespace vuescope {

/// A top-level block of a component, or a script of a page.
struct Block {
    struct Attribute {
        QString name;
        QString value;
        Range range;
    };

    /// Such as `template`, `script`, `style` or `i18n`.
    QString tag;
    Range startTag;
    Range content;
    std::vector<Attribute> attributes;
    /// For a script: it is read as a module.
    bool isModule = true;

    /// `markup` must be that of the whole file.
    Block(const Markup &markup, const WrittenElement &element);

    /// The last of that name, or null.
    const Attribute *attribute(QStringView name) const;
    QString valueOf(QStringView name) const;

    bool isScript() const { return tag == u"script"; }
    /// Reads a script in the language that it names. The tree's ranges count from the start of the content.
    js::Tree parseScript(const QString &file, Arena &arena) const;
};

/// Where a whole file has been scanned, its spans are ranges already.
constexpr Range asRange(Span span) { return {span.start, span.end}; }

} // namespace vuescope
