#include "parser/source/vue_signs.h"

#include "parser/scan/scanner.h"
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

class SignFinder final : public ScanHandler {
public:
    void start(const StartTag &tag) override
    {
        constexpr Text vueTags[] = {u"component",        u"keep-alive",  u"transition",
                                    u"transition-group", u"router-view", u"router-link"};
        certain = certain || std::ranges::find(vueTags, tag.name) != std::end(vueTags);
        m_inScript = equalsIgnoringAsciiCase(tag.name, u"script");
        isPage = isPage || equalsIgnoringAsciiCase(tag.name, u"html") || equalsIgnoringAsciiCase(tag.name, u"body");
        roots += int{m_depth == 0};
        m_depth += int{!tag.unary};
        for (const Attribute &attribute : tag.attributes) {
            readAttribute(tag, attribute);
        }
    }

    void end(const EndTag & /*tag*/) override
    {
        --m_depth;
        m_inScript = false;
    }

    void chars(const Chars &chars) override
    {
        if (m_inScript) {
            certain = certain || mentionsVue(chars.text, u"Vue");
            return;
        }
        roots += int{m_depth == 0 && !chars.blank};
        if (findText(chars.text, u"{{") != notFound) {
            hasMustache = true;
            foreign = foreign || hasForeignFilter(chars.text);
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
    void readAttribute(const StartTag &tag, const Attribute &attribute)
    {
        const Text name = attribute.name;
        const bool marksScript = m_inScript && (name == u"src" ? mentionsVue(attribute.value, u"vue")
                                                               : attribute.value.ends_with(u"x-template"));
        certain = certain || marksScript || name.starts_with(u"v-") || attribute.known == Known::SlotScope ||
                  attribute.known == Known::InlineTemplate ||
                  (attribute.known == Known::VSlot && tag.name == u"template");
        hasShorthand = hasShorthand || (startsWithAny(name, {u":", u"@"}) && !attribute.value.empty());
        interpolatesAttribute = interpolatesAttribute || findText(attribute.value, u"{{") != notFound;
        hasMountPoint = hasMountPoint || (name == u"id" && attribute.value == u"app");
        // Alpine, Angular and Thymeleaf.
        foreign = foreign || startsWithAny(name, {u"x-data", u"ng-", u"*ng", u"[", u"(", u"th:"});
    }

    int m_depth = 0;
    bool m_inScript = false;
};

} // namespace

bool hasSignsOfVue(const QString &file)
{
    Arena arena;
    SignFinder signs;
    scan(viewOf(file), {}, arena, signs);
    const bool hasVueShape = signs.hasMountPoint || (signs.roots == 1 && !signs.isPage);
    const bool likely = signs.hasShorthand || (signs.hasMustache && hasVueShape && !signs.interpolatesAttribute);
    return signs.certain || (likely && !signs.foreign && !hasServerSyntax(viewOf(file)));
}

} // namespace vuescope
