#include "parser/source/component.h"

#include "parser/source/pug/pug.h"
#include "parser/text/javascript.h"

namespace vuescope {
namespace {

/// Whether the block's content is a template that we can read. If not, says why.
bool isReadable(const Block &block, DiagnosticCollector &diagnostics)
{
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

void reportPrototypeNames(const Block &block, DiagnosticCollector &diagnostics)
{
    for (const Block::Attribute &attribute : block.attributes) {
        if (const Text name = viewOf(attribute.name); isObjectPrototypeMember(name)) {
            diagnostics.add(Code::PrototypeName, {attribute.range.start, attribute.range.start + lengthOf(name)}, name);
        }
    }
}

/// The least indentation of any line that is not blank.
size_t leastIndent(Text block)
{
    size_t least = notFound;
    for (const QStringView line : QStringView(block).tokenize(u'\n')) {
        const Text text(line.utf16(), static_cast<size_t>(line.size()));
        const size_t indent = skipWhile(text, 0, isSpace);
        least = indent < text.size() ? std::min(least, indent) : least;
    }
    return least == notFound ? 0 : least;
}

/// Vue 3 takes the first template, and reads one in HTML in its place in the file.
FileTemplates splitAsVue3(const Markup &markup, const QString &file)
{
    FileTemplates found;
    for (const WrittenElement &element : markup.elements) {
        found.blocks.emplace_back(markup, element);
    }
    const Block *const block = templateBlockAmong(found.blocks, 3);
    DiagnosticCollector diagnostics;
    const bool hasTemplate = block != nullptr && isReadable(*block, diagnostics);
    found.diagnostics = diagnostics.take();

    if (hasTemplate && !pug::isPugLanguage(block->valueOf(u"lang"))) {
        found.templates.push_back({Template::asWritten(file, block->content)});
        return found;
    }
    mergeInto(found.diagnostics, markup.problems);
    if (hasTemplate) {
        const bool isClosed = !markup.elements[static_cast<size_t>(block - found.blocks.data())].lacksEndTag;
        const Range content{block->content.start, isClosed ? block->content.end : block->content.start};
        found.addPug(Template::withoutIndent(file, content, leastIndent(textIn(file, content))));
    }
    return found;
}

} // namespace

FileTemplates splitComponent(const Dialect &dialect, const QString &file, const Options &options)
{
    const Markup markup = dialect.readMarkup(viewOf(file), Dialect::Reading::Blocks, options);
    if (dialect.majorVersion() >= 3) {
        return splitAsVue3(markup, file);
    }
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
    const Block *const block = templateBlockAmong(found.blocks, 2);
    if (block != nullptr) {
        reportPrototypeNames(*block, diagnostics);
    }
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
