#include "parser/source/component.h"

#include "parser/text/javascript.h"

namespace vuescope {
namespace {

/// Whether the block's content is a template that we can read. If not, says why.
bool holdsHtml(const Block &block, DiagnosticCollector &diagnostics)
{
    for (const Block::Attribute &attribute : block.attributes) {
        if (const Text name = viewOf(attribute.name); isObjectPrototypeMember(name)) {
            diagnostics.add(Code::PrototypeName, {attribute.range.start, attribute.range.start + lengthOf(name)}, name);
        }
    }
    if (const QString source = block.valueOf(u"src"); !source.isEmpty()) {
        diagnostics.add(Code::ExternalTemplate, block.attribute(u"src")->range, viewOf(source));
        return false;
    }
    if (const QString language = block.valueOf(u"lang");
        !language.isEmpty() && !equalsIgnoringAsciiCase(viewOf(language), u"html")) {
        diagnostics.add(Code::UnsupportedTemplateLanguage, block.attribute(u"lang")->range,
                        language == u"pug" ? u"Pug" : viewOf(language));
        return false;
    }
    return true;
}

} // namespace

FileTemplates splitComponent(const Dialect &dialect, const QString &file)
{
    const Markup markup = dialect.readMarkup(viewOf(file), Dialect::Reading::Blocks);
    FileTemplates found;
    found.kind = FileKind::Component;
    DiagnosticCollector diagnostics;
    const WrittenElement *lastTemplate = nullptr;
    for (const WrittenElement &element : markup.elements) {
        const Block &block = found.blocks.emplace_back(markup, element);
        if (element.lacksEndTag) {
            diagnostics.add(Code::UnclosedBlock, block.startTag, element.tag);
        }
        if (element.tag == u"template" && std::exchange(lastTemplate, &element) != nullptr) {
            diagnostics.add(Code::DuplicateTemplateBlock, block.startTag);
        }
    }
    if (lastTemplate != nullptr && holdsHtml(*templateBlockAmong(found.blocks), diagnostics) &&
        !lastTemplate->isSelfClosed) {
        found.templates.push_back(Template::inComponent(file, asRange(lastTemplate->content)));
    }
    found.diagnostics = diagnostics.take();
    return found;
}

} // namespace vuescope
