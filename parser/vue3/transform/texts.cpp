#include "parser/vue3/transform/lowering.h"

namespace vuescope::vue3 {
namespace {

bool isTextual(const Piece *piece)
{
    const NodeType type = static_cast<const Item *>(piece)->type;
    return type == NodeType::Characters || type == NodeType::Interpolation || type == NodeType::Compound;
}

/// A directive that runs later may add children, and a `<template>` has no text of its own.
bool takesTextDirectly(const Item &owner)
{
    constexpr unsigned others = bitOf(DirectiveKind::Custom) | bitOf(DirectiveKind::Once) | bitOf(DirectiveKind::Memo) |
                                bitOf(DirectiveKind::Slot) | bitOf(DirectiveKind::Is);
    return owner.type == NodeType::Root || (owner.isElement(TagType::Element) && !owner.element()->mayHave(others) &&
                                            owner.element()->tag != u"template");
}

Item *asCall(Workshop &shop, Item &text)
{
    Item *const call = shop.item(NodeType::TextCall, *text.node);
    Piece *const content = &text;
    call->children = shop.array({&content, 1});
    if (constancyOf(text) == Constancy::None) {
        call->code = shop.call(Helper::CreateTextVNode, {content, shop.snippet(u"1 /* TEXT */")});
    } else {
        const bool isSpace = text.type == NodeType::Characters && text.leaf().content == u" ";
        call->code = isSpace ? shop.call(Helper::CreateTextVNode, {}) : shop.call(Helper::CreateTextVNode, {content});
    }
    return call;
}

} // namespace

void mergeTexts(Workshop &shop, Item &owner)
{
    ArenaList<Piece *> &children = owner.children->elements;
    Piece **kept = std::ranges::find_if(children, isTextual);
    if (kept == children.end()) {
        return;
    }
    for (Piece **next = kept; next != children.end();) {
        Piece **const runEnd = std::find_if_not(next, children.end(), isTextual);
        if (runEnd - next < 2) {
            *kept++ = *next++;
            continue;
        }
        Item *const compound = shop.item(NodeType::Compound, *static_cast<Item *>(*next)->node);
        compound->children = shop.array({next, runEnd});
        shop.context.step(Note::MergedText,
                          {compound->node->span.start, static_cast<Item *>(runEnd[-1])->node->span.end},
                          compound->node->id);
        *kept++ = compound;
        next = runEnd;
    }
    children.truncate(static_cast<size_t>(kept - children.begin()));
    if (children.size() == 1 && takesTextDirectly(owner)) {
        return;
    }
    for (Piece *&child : children) {
        child = isTextual(child) ? asCall(shop, *static_cast<Item *>(child)) : child;
    }
}

} // namespace vuescope::vue3
