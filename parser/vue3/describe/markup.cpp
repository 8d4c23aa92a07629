#include "parser/vue3/describe/markup.h"

#include "parser/vue3/scan/blocks.h"
#include "parser/vue3/scan/scanner.h"
#include "parser/vue3/transform/piece.h"
#include "parser/vue3/tree/tags.h"

namespace vuescope::vue3 {
namespace {

void addElement(Markup &markup, const Element &element)
{
    markup.add({.tag = element.tag,
                .span = element.span,
                .startTag = element.startTag(),
                .content = {element.startTagEnd, element.contentEnd},
                .parent = element.writtenParent,
                .isSelfClosed = element.isSelfClosing,
                .lacksEndTag = element.lacksEndTag,
                .node = element.id,
                .isNative = (traitsOfTag(element.tag) & NativeTag) != 0,
                .isStatic = element.item != nullptr && element.item->isStatic,
                .isForeign = element.ns != Namespace::Html},
               element.attributes);
}

void addTexts(Markup &markup, Text file, const Element &element, int index)
{
    for (const Node *const child : element.children) {
        if (child->type == NodeType::Interpolation ||
            (child->type == NodeType::Characters && !static_cast<const Leaf *>(child)->isBlank)) {
            markup.texts.push_back({textIn(file, child->span), index});
        }
    }
}

} // namespace

Markup markupOf(const Tree &tree)
{
    Markup markup;
    markup.elements.reserve(tree.written.size());
    for (const Element *const element : tree.written) {
        addElement(markup, *element);
    }
    return markup;
}

Markup scanMarkup(Text file, Dialect::Reading reading, const Options &options)
{
    Template source(QStringView(file).isEmpty() ? QString()
                                                : QString::fromRawData(QStringView(file).data(), lengthOf(file)));
    source.keepEdges();
    auto arena = std::make_unique<Arena>(file.size() * 4 + 512);
    Tree tree;
    Context context{source, options, *arena, tree};
    const bool isComponent = reading == Dialect::Reading::Blocks;
    Builder builder(context, source.text(), isComponent);
    try {
        Scanner(context, builder, source.text()).run();
    } catch (const PastLimit &) { // NOLINT(bugprone-empty-catch): the limit has been reported
    }
    builder.finish();

    Markup markup;
    if (reading == Dialect::Reading::WholePage) {
        markup = markupOf(tree);
        addTexts(markup, file, *tree.root, -1);
        for (int index = 0; const Element *const element : tree.written) {
            addTexts(markup, file, *element, index++);
        }
    } else {
        for (const Node *const node : builder.topLevel()) {
            if (node->type == NodeType::Element) {
                const auto &element = *static_cast<const Element *>(node);
                addElement(markup, element);
                // Reading stopped inside it, at a limit.
                markup.elements.back().content.end = element.isOpen ? lengthOf(file) : element.contentEnd;
            }
        }
    }
    if (isComponent) {
        checkBlocks(context, builder.topLevel());
        markup.problems = context.diagnostics.take();
    }
    markup.hasDoctype = equalsIgnoringAsciiCase(trimmed(file).substr(0, 9), u"<!doctype");
    markup.arena = std::move(arena);
    return markup;
}

} // namespace vuescope::vue3
