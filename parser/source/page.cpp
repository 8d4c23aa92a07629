#include "parser/source/page.h"

#include "parser/scan/scanner.h"
#include "parser/source/mount_targets.h"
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

class PageOutline final : public ScanHandler {
public:
    enum class Depth : uint8_t { TopLevel, All };

    PageOutline(const QString &file, Depth depth) : m_depth(depth) { scan(viewOf(file), {}, m_arena, *this); }

    void start(const StartTag &tag) override
    {
        if (m_depth == Depth::TopLevel && !m_open.empty()) {
            m_skipped += tag.unary ? 0 : 1;
            return;
        }
        const auto valueOf = [&](Text name) {
            const auto found = std::ranges::find_if(
                tag.attributes, [&](const Attribute &a) { return equalsIgnoringAsciiCase(a.name, name); });
            return found != tag.attributes.end() ? found->value : Text();
        };
        const Range opening{tag.span.start, tag.span.end};
        const bool inert =
            !m_open.empty() && (elements[m_open.back()].inert || elements[m_open.back()].is(u"template"));
        elements.push_back({tag.name,
                            valueOf(u"id"),
                            valueOf(u"class"),
                            trimmed(valueOf(u"type")),
                            opening,
                            {opening.end, opening.end},
                            opening,
                            inert});
        if (!tag.unary) {
            m_open.push_back(elements.size() - 1);
        }
    }

    void end(const EndTag &tag) override
    {
        if (m_skipped > 0) {
            --m_skipped;
            return;
        }
        elements[m_open.back()].content.end = tag.contentEnd;
        elements[m_open.back()].whole.end = tag.elementEnd;
        m_open.pop_back();
    }

    void doctype() override { hasDoctype = true; }

    std::vector<PageElement> elements;
    bool hasDoctype = false;

private:
    Depth m_depth;
    /// Open elements that are too deep to be listed.
    int m_skipped = 0;
    Arena m_arena;
    std::vector<size_t> m_open;
};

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

} // namespace

bool looksLikePage(const QString &file)
{
    const PageOutline page(file, PageOutline::Depth::TopLevel);
    return page.hasDoctype || std::ranges::any_of(page.elements, [&](const PageElement &element) {
               return element.is(u"html") || element.is(u"head") || element.is(u"body") || element.isNamedTemplate() ||
                      (element.is(u"script") &&
                       (page.elements.size() > 1 || (element.isTemplateScript() && !element.id.empty())));
           });
}

FileTemplates searchPage(const QString &file)
{
    const PageOutline page(file, PageOutline::Depth::All);
    FileTemplates found;
    found.kind = FileKind::Page;
    std::map<const PageElement *, Template> templates;
    MountTargets targets;
    for (const PageElement &element : page.elements) {
        if (!element.inert && (element.isTemplateScript() || element.isNamedTemplate())) {
            templates.try_emplace(&element, templateFromContent(file, element));
        } else if (isJavaScript(element)) {
            found.scripts.push_back(element.content);
            targets.readScript(textIn(file, element.content));
        }
    }
    const ElementFinder finder(page.elements);
    for (const QString &selector : targets.templates) {
        if (const PageElement *const element = finder.find(selector)) {
            templates.try_emplace(element, templateFromContent(file, *element));
        }
    }
    if (std::ranges::none_of(targets.mounts,
                             [&](const QString &selector) { return finder.find(selector) != nullptr; })) {
        targets.mounts = {QStringLiteral("#app")};
    }
    for (const QString &selector : targets.mounts) {
        const PageElement *const element = finder.find(selector);
        if (element != nullptr && (element->is(u"html") || element->is(u"body"))) {
            found.diagnostics.emplace_back(Code::MountOnDocument, element->opening, element->tag);
        } else if (element != nullptr && !templates.contains(element)) {
            templates.emplace(element, Template::inPage(file, element->whole, Template::Host::BrowserMarkup, selector));
        }
    }
    for (auto &entry : templates) {
        found.templates.push_back(std::move(entry.second));
    }
    if (found.templates.empty() && found.diagnostics.empty()) {
        found.diagnostics.emplace_back(Code::NoTemplate, page.elements.empty() ? Range{0, file.isEmpty() ? 0 : 1}
                                                                               : page.elements.front().opening);
    }
    sortDiagnostics(found.diagnostics);
    return found;
}

} // namespace vuescope
