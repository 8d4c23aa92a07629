#include "parser/source/vue_signs.h"

#include "parser/text/search.h"

namespace vuescope {
namespace {

bool startsWithAny(Text text, std::initializer_list<Text> prefixes)
{
    return std::ranges::any_of(prefixes, [text](Text prefix) { return text.starts_with(prefix); });
}

/// `Vue` as a word of its own, or in an address such as `vue.min.js`.
bool mentionsVue(Text text, Text spelling)
{
    for (size_t at = findText(text, spelling); at != notFound; at = findText(text, spelling, at + 1)) {
        if (!isAsciiLetter(unitAt(text, at - 1)) && !isAsciiLetter(unitAt(text, at + spelling.size()))) {
            return true;
        }
    }
    return false;
}

/// Django, Jinja, Liquid and Twig; Handlebars and Go; PHP.
bool hasServerSyntax(Text file)
{
    for (size_t at = findText(file, u"{"); at != notFound; at = findText(file, u"{", at + 1)) {
        const Text rest = file.substr(at);
        if (startsWithAny(rest, {u"{%", u"{#", u"{{#", u"{{>", u"{{/", u"{{.", u"{{ .", u"{{- ", u"{{ end }}"})) {
            return true;
        }
    }
    return findText(file, u"<?php") != notFound;
}

/// A filter with an argument after a colon, as Django and Angular write it.
bool hasForeignFilter(Text text)
{
    for (size_t at = findText(text, u"|"); at != notFound; at = findText(text, u"|", at + 1)) {
        const size_t name = skipWhile(text, at + 1, isSpace);
        const size_t end = skipWhile(text, name, isWordCharacter);
        if (end > name && unitAt(text, end) == u':' && unitAt(text, at - 1) != u'|') {
            return true;
        }
    }
    return false;
}

bool isScript(const WrittenElement &element) { return equalsIgnoringAsciiCase(element.tag, u"script"); }

class Signs {
public:
    explicit Signs(const Markup &page)
    {
        constexpr Text vueTags[] = {u"component",        u"keep-alive",  u"transition",
                                    u"transition-group", u"router-view", u"router-link"};
        for (const WrittenElement &element : page.elements) {
            certain = certain || std::ranges::contains(vueTags, element.tag);
            isPage = isPage || equalsIgnoringAsciiCase(element.tag, u"html") ||
                     equalsIgnoringAsciiCase(element.tag, u"body");
            roots += int{element.parent < 0};
            for (const WrittenAttribute &attribute : page.attributesOf(element)) {
                readAttribute(element, attribute);
            }
        }
        for (const auto &[text, parent] : page.texts) {
            roots += int{parent < 0};
            readText(text, parent >= 0 && isScript(page.elements[static_cast<size_t>(parent)]));
        }
    }

    bool certain = false;
    bool hasShorthand = false;
    bool hasMustache = false;
    bool interpolatesAttribute = false;
    bool foreign = false;
    bool isPage = false;
    bool hasMountPoint = false;
    /// Elements and texts at the top level.
    int roots = 0;

private:
    void readText(Text text, bool isInScript)
    {
        if (isInScript) {
            certain = certain || mentionsVue(text, u"Vue");
        } else if (findText(text, u"{{") != notFound) {
            hasMustache = true;
            foreign = foreign || hasForeignFilter(text);
        }
    }

    void readAttribute(const WrittenElement &element, const WrittenAttribute &attribute)
    {
        const Text name = attribute.name;
        const bool marksScript = isScript(element) && (name == u"src" ? mentionsVue(attribute.value, u"vue")
                                                                      : attribute.value.ends_with(u"x-template"));
        certain = certain || marksScript || name.starts_with(u"v-") || name == u"slot-scope" ||
                  name == u"inline-template" || (name.starts_with(u'#') && element.tag == u"template");
        hasShorthand = hasShorthand || (startsWithAny(name, {u":", u"@"}) && !attribute.value.empty());
        interpolatesAttribute = interpolatesAttribute || findText(attribute.value, u"{{") != notFound;
        hasMountPoint = hasMountPoint || (name == u"id" && attribute.value == u"app");
        // Alpine, Angular and Thymeleaf.
        foreign = foreign || startsWithAny(name, {u"x-data", u"ng-", u"*ng", u"[", u"(", u"th:"});
    }
};

} // namespace

bool hasSignsOfVue(const Dialect &dialect, const QString &file)
{
    const Signs signs(dialect.readMarkup(viewOf(file), Dialect::Reading::WholePage, {}));
    const bool hasVueShape = signs.hasMountPoint || (signs.roots == 1 && !signs.isPage);
    const bool likely = signs.hasShorthand || (signs.hasMustache && hasVueShape && !signs.interpolatesAttribute);
    return signs.certain || (likely && !signs.foreign && !hasServerSyntax(viewOf(file)));
}

} // namespace vuescope
