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
    /// A file that is nothing but a script in `language`, such as `ts`.
    Block(const QString &file, const QString &language);

    /// The last of that name, or null.
    const Attribute *attribute(QStringView name) const;
    QString valueOf(QStringView name) const;

    bool isScript() const { return tag == u"script"; }
    bool namesTypeScript() const { return isScript() && (valueOf(u"lang") == u"ts" || valueOf(u"lang") == u"tsx"); }
    /// Reads a script in the language that it names. The tree's ranges are positions in the file.
    js::Tree parseScript(const QString &file, Arena &arena) const;
};

/// Where a whole file has been scanned, its spans are ranges already.
constexpr Range asRange(Span span) { return {span.start, span.end}; }
/// The same goes for the tree of a block's script.
constexpr Range rangeOf(const js::Node &node) { return {node.range.start, node.range.end}; }

} // namespace vuescope
