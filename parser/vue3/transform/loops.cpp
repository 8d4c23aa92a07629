// The part of Lowering for `v-for`.

#include "parser/vue3/transform/lowering.h"

namespace vuescope::vue3 {
namespace {

void reportKeyOnChild(Context &context, const Item &loop)
{
    for (size_t index = 0; index < loop.childCount(); ++index) {
        const Element *const child = loop.child(index).element();
        if (const Attribute *const key = child != nullptr ? findProp(*child, u"key") : nullptr) {
            context.report(Code::KeyInsideTemplateFor, 33, key->span, child->tag);
            return;
        }
    }
}

} // namespace

LoopHead::LoopHead(Workshop &shop, const Attribute &directive)
{
    const ForClause &clause = *directive.directive->loop;
    shop.process(source = shop.unprocessed(clause.source, &directive));
    for (size_t index = 0; index < aliases.size(); ++index) {
        shop.process(aliases[index] = shop.unprocessed(clause.aliases[index], &directive));
    }
    // A simple source is tested against the scope as it is now.
    source->outerScope = shop.outerScopeOf(source);
    std::ranges::for_each(aliases, [&](const Snippet *alias) { shop.declare(alias); });
}

Function *LoopHead::function(Workshop &shop, Piece *result, Snippet *more) const
{
    const std::array<Snippet *, 4> all{aliases[0], aliases[1], aliases[2], more};
    const auto count = static_cast<size_t>(all.rend() - std::find_if(all.rbegin(), all.rend(), std::identity()));
    Function *const made = shop.function(nullptr, result);
    made->hasBody = true;
    for (size_t index = 0; index < count; ++index) {
        made->parameters.append(shop.arena,
                                all[index] != nullptr ? all[index] : shop.snippet(u"___"sv.substr(0, index + 1)));
    }
    return made;
}

Item *Lowering::lowerLoop(Element &element, Attribute &directive)
{
    m_context.step(Note::For, directive.span, element.id, element.tag, directive.directive->loop->source->content);
    const int outerScopeSize = m_shop.scope.size();
    const LoopHead &head =
        *(directive.directive->head = new (m_shop.arena.allocate<LoopHead>(1)) LoopHead(m_shop, directive));
    Item &loop = *m_shop.item(NodeType::For, element);
    loop.directive = &directive;
    loop.expression = head.source;
    loop.outerScope = head.source->outerScope;
    Call *const list = m_shop.call(Helper::RenderList, {head.source});

    const bool isTemplate = element.tagType == TagType::Template;
    const Attribute *const memo = element.findWithValue(DirectiveKind::Memo);
    const Attribute *const writtenKey = findProp(element, u"key", true);
    Snippet *const key = writtenKey == nullptr  ? nullptr
                         : !writtenKey->isPlain ? writtenKey->directive->value
                         : writtenKey->hasValue ? m_shop.literal(writtenKey->value)
                                                : nullptr;
    m_shop.process(isTemplate && memo != nullptr ? memo->directive->value : nullptr);
    if (isTemplate || memo != nullptr) {
        m_shop.process(key);
        m_processedKey = writtenKey;
    }
    const bool isStable = head.source->form == Snippet::Form::Simple && head.source->constancy > Constancy::None;
    VNode *const fragment = m_shop.fragment(nullptr, list,
                                            isStable                ? StableFragment
                                            : writtenKey != nullptr ? KeyedFragment
                                                                    : UnkeyedFragment);
    fragment->isUntracked = !isStable;
    fragment->origin = &element;
    loop.code = fragment;

    ++m_shop.openLoops;
    loop.children = m_shop.make<Array>();
    if (isTemplate) {
        lowerChildren(loop, element.children);
    } else if (Item *const itself = lowerItself(element, loop)) {
        loop.children->elements.append(m_shop.arena, itself);
        loop.takeIn(*itself);
    }
    mergeTexts(m_shop, loop);
    --m_shop.openLoops;
    m_shop.scope.truncate(outerScopeSize);

    m_shop.requireCode(*loop.children);
    if (isTemplate) {
        reportKeyOnChild(m_context, loop);
    }
    Piece *const body = bodyOfLoop(loop, isTemplate ? key : nullptr, isStable);
    Function *const function = head.function(m_shop, body, memo != nullptr ? m_shop.snippet(u"_cached") : nullptr);
    list->arguments.append(m_shop.arena, function);
    if (memo != nullptr) {
        m_shop.use(Helper::IsMemoSame);
        function->memo = memo->directive->value;
        function->memoKey = key;
        list->arguments.append(m_shop.arena, m_shop.snippet(u"_cache"));
        list->arguments.append(m_shop.arena, m_shop.number(m_shop.cacheSize++));
    }
    return &loop;
}

/// `key` is that of a `<template>`, which has no vnode of its own to keep it.
Piece *Lowering::bodyOfLoop(const Item &loop, Snippet *key, bool isStable)
{
    const Item *const only =
        loop.childCount() == 1 && loop.child(0).type == NodeType::Element ? &loop.child(0) : nullptr;
    if (only == nullptr) {
        return m_shop.fragment(key != nullptr ? m_shop.object({{m_shop.literal(u"key"), key, key->owner}}) : nullptr,
                               loop.children, StableFragment);
    }
    if (only->code == nullptr) {
        return m_shop.snippet(u"null");
    }
    if (key != nullptr) {
        m_shop.addKey(only->code, key, *only->element());
    }
    if (only->isElement(TagType::Slot)) {
        return only->code;
    }
    // Vue counts the helpers as if any code were an element's vnode.
    VNode standIn;
    VNode &vnode = only->code->kind == Piece::Kind::VNode ? *only->code->as<VNode>() : standIn;
    const bool isBlock = !isStable || vnode.needsBlock;
    if (vnode.isBlock != isBlock || &vnode == &standIn) {
        if (vnode.isBlock) {
            m_shop.program.helpers.remove(Helper::OpenBlock);
        }
        m_shop.program.helpers.remove(vnode.helper());
    }
    vnode.isBlock = isBlock;
    m_shop.enlist(vnode);
    if (!isBlock && vnode.needsPatch) {
        vnode.patchFlags |= NeedsPatch;
    }

    return only->code;
}

} // namespace vuescope::vue3
