#include "parser/check/browser_markup.h"

#include "parser/text/javascript.h"
#include "parser/text/word_table.h"

namespace vuescope {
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

} // namespace

Diagnostics checkBrowserMarkup(const Tree &tree, const Template &source)
{
    DiagnosticCollector found;
    const auto checkCase = [&](Text name) {
        if (std::ranges::any_of(name, isAsciiUpper)) {
            const QString spelling = std::ranges::any_of(name, isAsciiLower) ? hyphenated(name) : lowerCased(name);
            found.add(Code::InDomUpperCase, source.toFile(source.spanOf(name)), name, viewOf(spelling));
        }
    };
    for (const Element *const element : tree.written) {
        // In SVG and MathML the browser restores the case of the names it knows, and honours `/>`.
        if (element->ns != Namespace::Html) {
            continue;
        }
        checkCase(element->tag);
        for (const Attribute &attribute : element->attributes) {
            checkCase(attribute.name);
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

} // namespace vuescope
