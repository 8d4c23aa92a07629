#include "parser/source/component.h"

#include "parser/source/pug/pug.h"
#include "parser/text/javascript.h"

namespace vuescope {
namespace {

/// Whether the block's content is a template that we can read. If not, says why.
bool isReadable(const Block &block, DiagnosticCollector &diagnostics)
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
        !language.isEmpty() && !equalsIgnoringAsciiCase(viewOf(language), u"html") && !pug::isPugLanguage(language)) {
        diagnostics.add(Code::UnsupportedTemplateLanguage, block.attribute(u"lang")->range, viewOf(language));
        return false;
    }
    return true;
}

} // namespace

FileTemplates splitComponent(const Dialect &dialect, const QString &file)
{
    const Markup markup = dialect.readMarkup(viewOf(file), Dialect::Reading::Blocks);
    FileTemplates found;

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
    const Block *const block = templateBlockAmong(found.blocks);
    const bool hasTemplate = block != nullptr && isReadable(*block, diagnostics) && !lastTemplate->isSelfClosed;
    found.diagnostics = diagnostics.take();
    if (hasTemplate && pug::isPugLanguage(block->valueOf(u"lang"))) {
        found.addPug(Template::inComponent(file, block->content));
    } else if (hasTemplate) {
        found.templates.push_back({Template::inComponent(file, block->content)});
    }
    return found;
}

} // namespace vuescope
