#include "parser/source/page.h"

#include "parser/source/mount_targets.h"
#include "parser/source/script_templates.h"
#include "parser/text/javascript.h"

#include <QHash>

#include <map>

namespace vuescope {
namespace {

struct PageElement {
    Text tag;
    Text id;
    Text classes;
    Text type;
    Range opening;
    Range content;
    Range whole;

    /// The content of a <template> is no part of the document, so no selector finds it.
    bool inert = false;

    bool is(Text lowerCaseTag) const { return equalsIgnoringAsciiCase(tag, lowerCaseTag); }
    bool isTemplateScript() const
    {
        return is(u"script") &&
               (equalsIgnoringAsciiCase(type, u"text/x-template") || equalsIgnoringAsciiCase(type, u"x-template"));
    }
    bool isNamedTemplate() const { return is(u"template") && !id.empty(); }
};

/// In the order of the markup's elements.
std::vector<PageElement> pageElementsOf(const Markup &markup)
{
    std::vector<PageElement> elements;
    elements.reserve(markup.elements.size());
    for (const WrittenElement &element : markup.elements) {
        const auto valueOf = [attributes = markup.attributesOf(element)](Text name) {
            const auto found = std::ranges::find_if(
                attributes, [name](const WrittenAttribute &a) { return equalsIgnoringAsciiCase(a.name, name); });
            return found != attributes.end() ? found->value : Text();
        };
        const PageElement *const parent =
            element.parent >= 0 ? &elements[static_cast<size_t>(element.parent)] : nullptr;
        const bool inert = parent != nullptr && (parent->inert || parent->is(u"template"));
        elements.push_back({element.tag, valueOf(u"id"), valueOf(u"class"), trimmed(valueOf(u"type")),
                            asRange(element.startTag), asRange(element.content), asRange(element.span), inert});
    }
    return elements;
}

/// Finds the first element for a selector by its last part, which may combine a tag, an id and classes.
class ElementFinder {
public:
    explicit ElementFinder(const std::vector<PageElement> &elements)
    {
        for (const PageElement &element : elements) {
            if (element.inert) {
                continue;
            }
            m_byName[lowerCased(element.tag)].push_back(&element);
            m_byName[u'#' + toQString(element.id)].push_back(&element);
            for (const QString &name : toQString(element.classes).simplified().split(u' ', Qt::SkipEmptyParts)) {
                m_byName[u'.' + name].push_back(&element);
            }
        }
    }

    const PageElement *find(const QString &selector) const
    {
        Text rest = viewOf(selector);
        rest.remove_prefix(rest.find_last_of(u" >+~") + 1);
        std::vector<std::span<const PageElement *const>> parts;
        while (!rest.empty()) {
            const Text name = rest.substr(0, rest.find_first_of(u"#.", 1));
            rest.remove_prefix(name.size());
            const auto named = m_byName.constFind(isAsciiLetter(name.front()) ? lowerCased(name) : toQString(name));
            if (named == m_byName.constEnd()) {
                return nullptr;
            }
            parts.emplace_back(*named);
        }
        std::ranges::sort(parts, {}, &std::span<const PageElement *const>::size);
        for (const PageElement *const candidate :
             parts.empty() ? std::span<const PageElement *const>() : parts.front()) {
            if (std::ranges::all_of(parts,
                                    [&](const auto &part) { return std::ranges::binary_search(part, candidate); })) {
                return candidate;
            }
        }
        return nullptr;
    }

private:
    QHash<QString, std::vector<const PageElement *>> m_byName;
};

Template templateFromContent(const QString &file, const PageElement &element)
{
    const QString selector =
        element.id.empty() ? QStringLiteral("script[type=\"%1\"]").arg(element.type) : u'#' + toQString(element.id);
    return Template::inPage(file, element.content,
                            element.is(u"script") ? Template::Host::Script : Template::Host::BrowserMarkup, selector);
}

bool isJavaScript(const PageElement &element)
{
    return element.is(u"script") && (element.type.empty() || element.type == u"module" ||
                                     element.type.ends_with(u"script") || element.type.ends_with(u"babel"));
}

std::vector<Block> scriptsOf(const Markup &markup, const std::vector<PageElement> &elements)
{
    std::vector<Block> scripts;
    for (size_t index = 0; index < elements.size(); ++index) {
        if (isJavaScript(elements[index])) {
            Block &script = scripts.emplace_back(markup, markup.elements[index]);
            script.tag = "script";
            script.isModule = elements[index].type == u"module";
        }
    }
    return scripts;
}

using TemplatesByElement = std::map<const PageElement *, FoundTemplate>;

/// Those that are templates whether a script names them or not.
TemplatesByElement declaredTemplates(const QString &file, const std::vector<PageElement> &elements)
{
    TemplatesByElement templates;
    for (const PageElement &element : elements) {
        if (!element.inert && (element.isTemplateScript() || element.isNamedTemplate())) {
            templates.try_emplace(&element, FoundTemplate{templateFromContent(file, element)});
        }
    }
    return templates;
}

/// Vue 2 replaces the element, and Vue 3 only its content.
Template templateOfMount(const Dialect &dialect, const QString &file, const PageElement &element,
                         const QString &selector)
{
    return Template::inPage(file, dialect.majorVersion() >= 3 ? element.content : element.whole,
                            Template::Host::BrowserMarkup, selector);
}

} // namespace

bool looksLikePage(const Dialect &dialect, const QString &file)
{
    const Markup page = dialect.readMarkup(viewOf(file), Dialect::Reading::PageTopLevel, {});
    return page.hasDoctype || std::ranges::any_of(pageElementsOf(page), [&](const PageElement &element) {
               return element.is(u"html") || element.is(u"head") || element.is(u"body") || element.isNamedTemplate() ||
                      (element.is(u"script") &&
                       (page.elements.size() > 1 || (element.isTemplateScript() && !element.id.empty())));
           });
}

FileTemplates searchPage(const Dialect &dialect, const QString &file)
{
    const Markup page = dialect.readMarkup(viewOf(file), Dialect::Reading::WholePage, {});
    const std::vector<PageElement> elements = pageElementsOf(page);
    FileTemplates found;
    found.kind = FileKind::Page;
    found.blocks = scriptsOf(page, elements);
    TemplatesByElement templates = declaredTemplates(file, elements);
    const Scripts scripts(file, found.blocks);
    const auto ownedBy = [&](const js::Node *options, Template source) {
        return FoundTemplate{std::move(source), options != nullptr ? rangeOf(*options) : Range(),
                             ownOptionsIn(scripts, options)};
    };
    MountTargets targets = findMountTargets(scripts);
    const ElementFinder finder(elements);
    for (const auto &[selector, options] : targets.templates) {
        const PageElement *const element = finder.find(selector);
        if (const auto known = templates.find(element);
            element != nullptr && (known == templates.end() || known->second.owner.isEmpty())) {
            templates.insert_or_assign(element, ownedBy(options, templateFromContent(file, *element)));
        }
    }
    if (std::ranges::none_of(targets.mounts, [&](const MountTargets::Target &target) {
            return finder.find(target.selector) != nullptr;
        })) {
        targets.mounts = {{QStringLiteral("#app")}};
    }
    for (const auto &[selector, options] : targets.mounts) {
        const PageElement *const element = finder.find(selector);
        if (element != nullptr && (element->is(u"html") || element->is(u"body"))) {
            found.diagnostics.emplace_back(Code::MountOnDocument, element->opening, element->tag);
        } else if (element != nullptr && !templates.contains(element)) {
            templates.emplace(element, ownedBy(options, templateOfMount(dialect, file, *element, selector)));
        }
    }

    for (auto &entry : templates) {
        found.templates.push_back(std::move(entry.second));
    }
    addScriptTemplates(file, scripts, findComponentSites(scripts), found);
    std::ranges::stable_sort(found.templates, {}, [](const FoundTemplate &each) { return each.source.range().start; });
    if (found.templates.empty() && found.diagnostics.empty()) {
        found.diagnostics.emplace_back(Code::NoTemplate,
                                       elements.empty() ? Range{0, file.isEmpty() ? 0 : 1} : elements.front().opening);
    }
    sortDiagnostics(found.diagnostics);
    return found;
}

} // namespace vuescope
