#include "parser/source/server/server_view.h"

#include "parser/source/page.h"
#include "parser/source/server/mask.h"

namespace vuescope::server {
namespace {

/// A view that a layout includes has any number of roots, so it gets one around them. Its scripts and styles end up
/// elsewhere in the page.
Template asPartOfTemplate(const Dialect &dialect, const QString &masked)
{
    const Text text = viewOf(masked);
    DerivedText part(text, text.size() + 16);
    part.insertBefore(u"<div>", text);
    int kept = 0;
    for (const WrittenElement &element : dialect.readMarkup(text, Dialect::Reading::WholePage, {}).elements) {
        if (element.span.start >= kept &&
            (equalsIgnoringAsciiCase(element.tag, u"script") || equalsIgnoringAsciiCase(element.tag, u"style"))) {
            part.copy(textIn(text, Span{kept, element.span.start}));
            kept = element.span.end;
        }
    }
    part.copy(text.substr(static_cast<size_t>(kept)));
    part.insertAfter(u"</div>", text);
    return Template::derived(masked, {0, lengthOf(text)}, Template::Host::BrowserMarkup, part);
}

bool isWholeDocument(const Dialect &dialect, const QString &masked)
{
    const Markup markup = dialect.readMarkup(viewOf(masked), Dialect::Reading::PageTopLevel, {});
    return markup.hasDoctype || std::ranges::any_of(markup.elements, [](const WrittenElement &element) {
               return equalsIgnoringAsciiCase(element.tag, u"html") || equalsIgnoringAsciiCase(element.tag, u"body");
           });
}

} // namespace

bool isServerLanguage(const QString &language)
{
    return language == u"blade" || language == u"twig" || language == u"erb";
}

FileTemplates searchView(const Dialect &dialect, const QString &file, const QString &language)
{
    Mask mask(file);
    (language == u"blade" ? maskBlade : language == u"twig" ? maskTwig : maskErb)(mask);
    const QString masked = mask.take();

    FileTemplates found = searchPage(dialect, masked);
    if (found.templates.empty() && !file.isEmpty() && !isWholeDocument(dialect, masked)) {
        std::erase_if(found.diagnostics,
                      [](const Diagnostic &diagnostic) { return diagnostic.code == Code::NoTemplate; });
        found.templates.push_back({asPartOfTemplate(dialect, masked)});
    }
    for (FoundTemplate &each : found.templates) {
        each.source.unmask(file);
    }
    return found;
}

} // namespace vuescope::server
