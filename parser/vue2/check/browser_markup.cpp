#include "parser/vue2/check/browser_markup.h"

#include "parser/text/javascript.h"
#include "parser/text/word_table.h"
#include "parser/vue2/tree/directive_name.h"

namespace vuescope::vue2 {
namespace {

enum TableRole : uint8_t { HoldsOnlyTableParts = 1, MayStandInTable = 2 };

unsigned tableRoleOf(const Element &element)
{
    static constexpr auto roles = [] {
        WordTable<uint8_t, 6> table;
        table.mark(HoldsOnlyTableParts, u"table thead tbody tfoot tr colgroup");
        table.mark(MayStandInTable, u"caption colgroup col thead tbody tfoot tr td th script style template");
        return table;
    }();
    return roles.find(viewOf(lowerCased(element.tag)));
}

QString inKebabCase(Text name) { return std::ranges::any_of(name, isAsciiLower) ? hyphenated(name) : lowerCased(name); }

/// A lower-case spelling of the tag that means the same. Empty for `<Button>`, which would become HTML's own.
QString spellingOf(const Element &element)
{
    const QString spelling = inKebabCase(element.tag);
    return TagTraits(viewOf(spelling)).isReserved() && std::ranges::any_of(element.tag, isAsciiLower) ? QString()
                                                                                                      : spelling;
}

/// The same for an attribute. Vue converts the names of props and directives, but not of events, slots or variables.
QString spellingOf(const Element &element, const Attribute &attribute)
{
    const bool isNative = TagTraits(viewOf(lowerCased(element.tag))).isReserved() && !element.has(FactKind::Component);
    if (!attribute.isDirective()) {
        return isNative ? lowerCased(attribute.name) : inKebabCase(attribute.name);
    }
    Arena arena;
    const DirectiveName directive(attribute.name, arena);
    if (directive.kind == DirectiveName::Kind::Bind && !directive.dynamic) {
        const bool isConverted = !isNative || directive.has(u"prop") || directive.has(u"camel");
        return isConverted ? inKebabCase(attribute.name) : lowerCased(attribute.name);
    }
    const bool onlyInName =
        directive.kind == DirectiveName::Kind::Other && attribute.known != Known::VSlot &&
        std::ranges::count_if(directive.name, isAsciiUpper) == std::ranges::count_if(attribute.name, isAsciiUpper);
    return onlyInName ? inKebabCase(attribute.name) : QString();
}

} // namespace

Diagnostics checkBrowserMarkup(const Tree &tree, const Template &source)
{
    DiagnosticCollector found;
    const auto checkCase = [&](Text name, const auto &...owner) {
        if (std::ranges::any_of(name, isAsciiUpper)) {
            found.add(Code::InDomUpperCase, source.toFile(source.spanOf(name)), name, viewOf(spellingOf(owner...)));
        }
    };
    for (const Element *const element : tree.written) {
        // In SVG and MathML the browser restores the case of the names it knows, and honours `/>`.
        if (element->ns != Namespace::Html) {
            continue;
        }
        checkCase(element->tag, *element);
        for (const Attribute &attribute : element->attributes) {
            checkCase(attribute.name, *element, attribute);
        }
        const Range startTag = source.toFile(element->startTag());
        const bool isVoid = TagTraits(viewOf(lowerCased(element->tag))).is(TagTraits::Void);
        if (!isVoid && element->span == element->startTag() && source.text(element->span).ends_with(u"/>")) {
            found.add(Code::InDomSelfClosing, startTag, element->tag);
        }
        const Element *const parent = tree.writtenParentOf(*element);
        if (parent != nullptr && (tableRoleOf(*parent) & HoldsOnlyTableParts) != 0 &&
            (tableRoleOf(*element) & MayStandInTable) == 0) {
            found.add(Code::InDomTableChild, startTag, element->tag, parent->tag);
        }
    }
    return found.take();
}

} // namespace vuescope::vue2
