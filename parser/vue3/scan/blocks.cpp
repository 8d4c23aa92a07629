#include "parser/vue3/scan/blocks.h"

#include "parser/view/markup.h"

namespace vuescope::vue3 {
namespace {

const Attribute *attributeNamed(const Element &block, Text name)
{
    const auto found = std::ranges::find(block.attributes, name, &Attribute::name);
    return found != block.attributes.end() ? &*found : nullptr;
}

/// Vue passes over such a block, unless it is the template.
bool isEmpty(const Element &block)
{
    return attributeNamed(block, u"src") == nullptr && std::ranges::all_of(block.children, [](const Node *child) {
               return child->type == NodeType::Characters && trimmed(static_cast<const Leaf *>(child)->content).empty();
           });
}

void refuseAttribute(Context &context, const Element *block, Text name, Code code)
{
    if (const Attribute *const attribute = block != nullptr ? attributeNamed(*block, name) : nullptr) {
        context.report(code, -1, attribute->span, name, block->tag);
    }
}

} // namespace

void checkBlocks(Context &context, std::span<Node *const> topLevel)
{
    const Element *templateBlock = nullptr;
    const Element *script = nullptr;
    const Element *setup = nullptr;
    for (const Node *const node : topLevel) {
        const auto *const block = node->type == NodeType::Element ? static_cast<const Element *>(node) : nullptr;
        if (block == nullptr || (block->tag != u"template" && isEmpty(*block))) {
            continue;
        }
        if (block->tag == u"style") {
            refuseAttribute(context, block, u"vars", Code::RemovedBlockAttribute);
        } else if (block->tag == u"template" || block->tag == u"script") {
            const Element *&first = block->tag == u"template"                     ? templateBlock
                                    : attributeNamed(*block, u"setup") != nullptr ? setup
                                                                                  : script;
            if (first != nullptr) {
                context.report(Code::RepeatedBlock, -1, openingOf(block->startTag(), block->tag), block->tag);
            } else {
                first = block;
            }
        }
    }
    refuseAttribute(context, templateBlock, u"functional", Code::RemovedBlockAttribute);
    if (setup != nullptr) {
        refuseAttribute(context, setup, u"src", Code::SourceBesideSetup);
        refuseAttribute(context, attributeNamed(*setup, u"src") == nullptr ? script : nullptr, u"src",
                        Code::SourceBesideSetup);
    }
}

} // namespace vuescope::vue3
