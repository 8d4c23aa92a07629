#include "parser/view/browser_markup.h"

#include "parser/text/javascript.h"
#include "parser/text/word_table.h"
#include "parser/view/dialect.h"

namespace vuescope {
namespace {

enum TableRole : uint8_t { HoldsOnlyTableParts = 1, MayStandInTable = 2 };

unsigned tableRoleOf(const WrittenElement &element)
{
    static constexpr auto roles = [] {
        WordTable<uint8_t, 32> table;
        table.mark(HoldsOnlyTableParts, u"table thead tbody tfoot tr colgroup");
        table.mark(MayStandInTable, u"caption colgroup col thead tbody tfoot tr td th script style template");
        return table;
    }();
    return roles.find(viewOf(lowerCased(element.tag)));
}

bool hasCapital(Text name) { return std::ranges::any_of(name, isAsciiUpper); }

QString inKebabCase(Text name) { return std::ranges::any_of(name, isAsciiLower) ? hyphenated(name) : lowerCased(name); }

/// A lower-case spelling of the tag that means the same. Empty for `<Button>`, which would become HTML's own.
QString spellingOfTag(const Dialect &dialect, Text tag)
{
    const QString spelling = inKebabCase(tag);
    return dialect.isNativeTag(viewOf(spelling)) && std::ranges::any_of(tag, isAsciiLower) ? QString() : spelling;
}

/// The same for an attribute. Vue converts the names of props and directives, but not of events, slots or variables.
QString spellingOfAttribute(Text name, bool isOnNative)
{
    if (!isDirectiveName(name)) {
        return isOnNative ? lowerCased(name) : inKebabCase(name);
    }
    if ((name.starts_with(u':') || name.starts_with(u"v-bind:")) && !name.contains(u":[")) {
        const QList<QStringView> parts = QStringView(name).split(u'.').sliced(1);
        const bool isConverted =
            !isOnNative || parts.contains(QStringView(u"prop")) || parts.contains(QStringView(u"camel"));
        return isConverted ? inKebabCase(name) : lowerCased(name);
    }
    const Text afterName = name.substr(std::min(name.find_first_of(u":."), name.size()));
    return name.starts_with(u"v-") && !hasCapital(afterName) ? inKebabCase(name) : QString();
}

bool namesComponent(const WrittenAttribute &attribute)
{
    return !attribute.value.empty() &&
           (attribute.name == u"is" || attribute.name == u":is" || attribute.name == u"v-bind:is");
}

void checkLetterCase(const View &view, const WrittenElement &element, std::span<const WrittenAttribute> attributes,
                     DiagnosticCollector &found)
{
    const auto report = [&](Text name, const QString &spelling) {
        found.add(Code::InDomUpperCase, view.source.toFile(view.source.spanOf(name)), name, viewOf(spelling));
    };
    if (hasCapital(element.tag)) {
        report(element.tag, spellingOfTag(view.dialect(), element.tag));
    }
    const bool isNative =
        view.dialect().isNativeTag(viewOf(lowerCased(element.tag))) && std::ranges::none_of(attributes, namesComponent);
    for (const WrittenAttribute &attribute : attributes) {
        if (hasCapital(attribute.name)) {
            report(attribute.name, spellingOfAttribute(attribute.name, isNative));
        }
    }
}

} // namespace

Diagnostics checkBrowserMarkup(const View &view)
{
    const Template &source = view.source;
    if (source.host() != Template::Host::BrowserMarkup) {
        return {};
    }
    const Markup markup = view.markup();
    DiagnosticCollector found;
    for (const WrittenElement &element : markup.elements) {
        // In SVG and MathML the browser restores the case of the names it knows, and honours `/>`.
        if (element.isForeign) {
            continue;
        }
        checkLetterCase(view, element, markup.attributesOf(element), found);

        const Range startTag = source.toFile(element.startTag);
        if (!view.dialect().isVoidTag(viewOf(lowerCased(element.tag))) && element.span == element.startTag &&
            source.text(element.span).ends_with(u"/>")) {
            found.add(Code::InDomSelfClosing, startTag, element.tag);
        }
        const WrittenElement *const parent =
            element.parent >= 0 ? &markup.elements[static_cast<size_t>(element.parent)] : nullptr;
        if (parent != nullptr && (tableRoleOf(*parent) & HoldsOnlyTableParts) != 0 &&
            (tableRoleOf(element) & MayStandInTable) == 0) {
            found.add(Code::InDomTableChild, startTag, element.tag, parent->tag);
        }
    }
    return found.take();
}

} // namespace vuescope
