#include "parser/source/component.h"

#include "parser/scan/scanner.h"
#include "parser/text/javascript.h"

namespace vuescope {
namespace {

/// The whole file is scanned, so its spans are ranges already.
Range asRange(Span span) { return {span.start, span.end}; }

struct Block {
    Text tag;
    Range opening;
    Range content;
    std::vector<Attribute> attributes;
    bool selfClosed = false;

    const Attribute *find(Text name) const
    {
        const auto last = std::ranges::find(attributes.rbegin(), attributes.rend(), name, &Attribute::name);
        return last != attributes.rend() ? &*last : nullptr;
    }
};

class BlockSplitter final : public ScanHandler {
public:
    void start(const StartTag &tag) override
    {
        if (m_depth == 0) {
            blocks.push_back({tag.name,
                              asRange(tag.span),
                              {tag.span.end, tag.span.end},
                              {tag.attributes.begin(), tag.attributes.end()},
                              tag.unary});
        }
        m_depth += tag.unary ? 0 : 1;
    }

    void end(const EndTag &tag) override
    {
        if (--m_depth == 0) {
            Block &block = blocks.back();
            block.content.end = tag.span.start;
            if (tag.span.isEmpty()) {
                diagnostics.add(Code::UnclosedBlock, block.opening, block.tag);
            }
        }
    }

    std::vector<Block> blocks;
    DiagnosticCollector diagnostics;

private:
    int m_depth = 0;
};

void readTemplateBlock(const QString &file, const Block &block, FileTemplates &found, DiagnosticCollector &diagnostics)
{
    for (const Attribute &attribute : block.attributes) {
        if (isObjectPrototypeMember(attribute.name)) {
            diagnostics.add(Code::PrototypeName, asRange(attribute.nameSpan()), attribute.name);
        }
    }
    if (const Attribute *const functional = block.find(u"functional")) {
        found.functionalMark = asRange(functional->span);
    }
    found.hasCommentsMark = block.find(u"comments") != nullptr;
    const Attribute *const source = block.find(u"src");
    const Attribute *const language = block.find(u"lang");
    if (source != nullptr && !source->value.empty()) {
        diagnostics.add(Code::ExternalTemplate, asRange(source->span), source->value);
    } else if (language != nullptr && !language->value.empty() && !equalsIgnoringAsciiCase(language->value, u"html")) {
        diagnostics.add(Code::UnsupportedTemplateLanguage, asRange(language->span),
                        language->value == u"pug" ? u"Pug" : language->value);
    } else if (!block.selfClosed) {
        found.templates.push_back(Template::inComponent(file, block.content));
    }
}

} // namespace

FileTemplates splitComponent(const QString &file)
{
    Arena arena;
    BlockSplitter splitter;
    scan(viewOf(file), {.knowsHtml = false}, arena, splitter);

    FileTemplates found;
    found.kind = FileKind::Component;
    const Block *last = nullptr;
    for (const Block &block : splitter.blocks) {
        if (block.tag == u"script") {
            found.scripts.push_back(block.content);
        } else if (block.tag == u"template" && std::exchange(last, &block) != nullptr) {
            splitter.diagnostics.add(Code::DuplicateTemplateBlock, block.opening);
        }
    }
    if (last != nullptr) {
        readTemplateBlock(file, *last, found, splitter.diagnostics);
    }
    found.diagnostics = splitter.diagnostics.take();
    return found;
}

} // namespace vuescope
