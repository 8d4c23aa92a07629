#include "parser/vue3/transform/lowering.h"

#include "parser/vue3/transform/static_content.h"
#include "parser/vue3/transform/transform.h"
#include "parser/vue3/tree/tags.h"

namespace vuescope::vue3 {
namespace {

void buildRootCode(Workshop &shop, Item &root)
{
    const size_t count = root.childCount();
    if (count == 1) {
        Item &only = root.child(0);
        VNode *const vnode = only.type == NodeType::Element && only.code != nullptr ? only.code->as<VNode>() : nullptr;
        if (vnode != nullptr) {
            shop.makeBlock(*vnode);
        }
        root.code = &only;
    } else if (count > 1) {
        root.code = shop.fragment(nullptr, root.children,
                                  StableFragment | (soleContentOf(root) != nullptr ? DevRootFragment : 0));
    }
}

bool holdsSlot(const Element &element)
{
    return element.tagType == TagType::Template && element.mayHave(DirectiveKind::Slot);
}

} // namespace

void transformTree(Context &context, Program &program)
{
    const Options &options = context.options;
    const Span start{0, 1};
    if (options.cacheHandlers && !options.prefixesIdentifiers()) {
        context.report(Code::OptionConflict, 50, start, u"cacheHandlers", u"prefixIdentifiers");
    }
    if (!options.scopeId.isEmpty() && options.mode != CodeMode::Module) {
        context.report(Code::OptionConflict, 51, start, u"scopeId", u"mode: 'module'");
    }
    Workshop shop(context, program);
    Item &root = Lowering(shop).lowerRoot(*context.tree.root);
    shop.requireCode(*root.children);
    if (options.hoistStatic && !context.hasErrors) {
        cacheStaticContent(shop, root);
    }
    buildRootCode(shop, root);
    context.tree.transformed = program.root = &root;
    context.step(Note::Root, root.node->span, root.id);
}

Item &Lowering::lowerRoot(Element &root)
{
    root.item = m_shop.item(NodeType::Root, root);
    lowerChildren(*root.item, root.children);
    mergeTexts(m_shop, *root.item);
    return *root.item;
}

void Lowering::lowerChildren(Item &owner, std::span<Node *const> nodes)
{
    owner.children = owner.children != nullptr ? owner.children : m_shop.make<Array>();
    ArenaList<Piece *> &list = owner.children->elements;
    list.reserve(m_shop.arena, list.size() + nodes.size());
    Siblings siblings{owner};
    for (Node *const node : nodes) {
        if (node->type == NodeType::Element) {
            lowerElement(*static_cast<Element *>(node), siblings);
            continue;
        }
        Item *const item = m_shop.item(node->type, *node);
        static_cast<Leaf *>(node)->item = item;
        if (node->type == NodeType::Interpolation) {
            item->expression = m_shop.unprocessed(item->leaf().expression, nullptr);
            m_context.tree.state.atWork = node->id;
            m_shop.process(item->expression);
            m_shop.use(Helper::ToDisplayString);
            item->outerScope = m_shop.outerScopeOf(item->expression);
            owner.takeIn(*item);
        } else if (node->type == NodeType::Comment) {
            m_shop.use(Helper::CreateCommentVNode);
        }
        list.append(m_shop.arena, item);
    }
}

/// An element comes here a second time as the content of its own branch.
void Lowering::lowerElement(Element &element, Siblings &siblings)
{
    if (element.directives != 0 && siblings.owner.node != &element) {
        prepareDirectives(element);
    }
    const bool isOnce = element.mayHave(DirectiveKind::Once) && !m_shop.isInOnce;
    if (isOnce) {
        m_shop.isInOnce = true;
        m_shop.use(Helper::SetBlockTracking);
        m_context.step(Note::Once, element.find(DirectiveKind::Once)->span, element.id, element.tag);
    }
    Attribute *condition = takeCondition(element);
    for (; condition != nullptr && condition->directive->kind != DirectiveKind::If;
         condition = takeCondition(element)) {
        // Vue never ends the `v-once` of a later branch, so nothing after it has its handlers cached.
        if (joinChain(element, *condition, siblings)) {
            return;
        }
    }
    Item *const item =
        condition != nullptr ? startChain(element, *condition, siblings) : lowerUnconditional(element, siblings.owner);
    if (item == nullptr) {
        return;
    }
    if (isOnce) {
        m_shop.isInOnce = false;
        if (item->code != nullptr) {
            item->code = m_shop.cached(item->code);
            item->code->as<Cache>()->isOnce = true;
        }
    }
    siblings.owner.children->elements.append(m_shop.arena, item);
    siblings.owner.takeIn(*item);
}

void Lowering::prepareDirectives(Element &element)
{
    for (Attribute &attribute : element.attributes) {
        if (attribute.isPlain) {
            continue;
        }
        Directive &directive = *attribute.directive;
        directive.key = m_shop.unprocessed(directive.argument, &attribute);
        directive.value = m_shop.unprocessed(directive.expression, &attribute);
        if (directive.kind != DirectiveKind::Bind || directive.value != nullptr || directive.key == nullptr)
            [[likely]] {
            continue;
        }
        if (!directive.key->isLiteral()) {
            m_context.report(Code::MissingValue, 53, attribute.span, attribute.name);
            directive.value = m_shop.literal({});
            continue;
        }
        const Text name = m_shop.camelize(directive.key->text);
        if (name.front() == u'-' || isSimpleName(name.substr(0, 1))) {
            const auto *const implied = new (m_shop.arena.allocate<Expression>(1))
                Expression{name, directive.argument->span, Expression::Mode::Value, isSimpleName(name)};
            directive.value = m_shop.unprocessed(implied, &attribute);
            m_context.step(Note::Shorthand, attribute.span, element.id, attribute.name, name);
        }
    }
}

Attribute *Lowering::takeCondition(Element &element)
{
    if (!element.mayHave(conditionBits) || holdsSlot(element)) {
        return nullptr;
    }
    for (Attribute &attribute : element.attributes) {
        if (attribute.is(DirectiveKind::If) || attribute.is(DirectiveKind::ElseIf) ||
            attribute.is(DirectiveKind::Else)) {
            Directive &directive = *attribute.directive;
            directive.isTaken = true;
            if (directive.kind != DirectiveKind::Else && trimmed(attribute.value).empty()) {
                m_context.report(Code::MissingValue, 28, attribute.span, attribute.name);
                directive.value = m_shop.snippet(u"true");
            }
            m_shop.process(directive.value);
            return &attribute;
        }
    }
    return nullptr;
}

Item *Lowering::lowerUnconditional(Element &element, const Item &owner)
{
    Attribute *const loop = holdsSlot(element) ? nullptr : element.find(DirectiveKind::For);
    Item *item = nullptr;
    if (loop != nullptr) {
        loop->directive->isTaken = true;
        if (loop->directive->loop != nullptr) {
            item = lowerLoop(element, *loop);
        } else {
            m_context.report(loop->hasValue ? Code::InvalidVFor : Code::MissingValue, loop->hasValue ? 32 : 31,
                             loop->span, loop->hasValue ? loop->value : loop->name);
        }
    }
    item = item != nullptr ? item : lowerItself(element, owner);
    if (const Attribute *const memo = element.findWithValue(DirectiveKind::Memo); memo != nullptr && item != nullptr) {
        applyMemo(element, *memo, *item);
    }
    return item;
}

/// In a loop, the call is made and goes unused, since the loop has its own test. It still takes a place in the cache.
void Lowering::applyMemo(Element &element, const Attribute &memo, const Item &result)
{
    Piece *const code = element.item != nullptr && element.item->code != nullptr ? element.item->code : result.code;
    VNode *const vnode = code != nullptr ? code->as<VNode>() : nullptr;
    if (vnode == nullptr) {
        return;
    }
    if (element.tagType != TagType::Component) {
        m_shop.makeBlock(*vnode);
    }
    Call *const call = m_shop.call(Helper::WithMemo, {memo.directive->value, m_shop.function(nullptr, vnode),
                                                      m_shop.snippet(u"_cache"), m_shop.number(m_shop.cacheSize++)});
    if (element.item != nullptr) {
        element.item->code = call;
    }
    m_context.step(Note::Memo, memo.span, element.id, element.tag, memo.value);
}

void Lowering::processDirectives(const Element &element)
{
    for (const Attribute &attribute : element.attributes) {
        const Directive *const directive = attribute.isPlain ? nullptr : attribute.directive;
        if (directive == nullptr || directive->isTaken || directive->kind == DirectiveKind::For) {
            continue;
        }
        // A handler is processed when it is known whether it sees `$event`.
        if ((directive->kind != DirectiveKind::On || directive->key == nullptr) && &attribute != m_processedKey) {
            m_shop.process(directive->value);
        }
        m_shop.process(directive->key);
    }
}

Item *Lowering::lowerItself(Element &element, const Item &owner)
{
    const int outerScopeSize = m_shop.scope.size();
    Attribute *const slotLoop = holdsSlot(element) ? element.find(DirectiveKind::For) : nullptr;
    if (slotLoop != nullptr && slotLoop->directive->loop != nullptr) {
        slotLoop->directive->head = new (m_shop.arena.allocate<LoopHead>(1)) LoopHead(m_shop, *slotLoop);
    }
    processDirectives(element);

    Item &item = *(element.item = m_shop.item(NodeType::Element, element));
    item.children = m_shop.make<Array>();
    if (element.tagType == TagType::Slot) {
        buildOutlet(m_shop, item);
    } else if (element.tagType == TagType::Element &&
               (isSameWord(element.tag, u"script") || isSameWord(element.tag, u"style"))) {
        m_context.report(Code::ForbiddenTag, 64, openingOf(element), element.tag);
        return nullptr;
    } else {
        bindStaticStyle(m_shop, element);
    }
    if (element.tagType == TagType::Element && owner.isElement(TagType::Element) &&
        !mayNest(owner.element()->tag, element.tag)) {
        m_context.report(Code::InvalidNesting, -1, openingOf(element), element.tag, owner.element()->tag);
    }

    const int ownScopeSize = m_shop.scope.size();
    const bool takesSlotProps = element.tagType == TagType::Component || element.tagType == TagType::Template;
    const Attribute *const slot = takesSlotProps ? element.findWithValue(DirectiveKind::Slot) : nullptr;
    m_shop.declare(slot != nullptr ? slot->directive->value : nullptr);
    m_shop.openSlotScopes += int{slot != nullptr};
    lowerChildren(item, element.dropsChildren ? std::span<Node *>() : element.children);
    const bool isPersisted = element.tagType == TagType::Component && checkTransition(m_shop, item);
    mergeTexts(m_shop, item);
    m_shop.openSlotScopes -= int{slot != nullptr};
    m_shop.scope.truncate(ownScopeSize);

    if (element.tagType == TagType::Slot) {
        m_shop.requireCode(*item.children);
    } else if (element.tagType != TagType::Template) {
        buildVNode(m_shop, item, isPersisted);
    }
    for (const Attribute &attribute : m_shop.scope.size() > 0 ? element.attributes : std::span<Attribute>()) {
        if (attribute.directive != nullptr && !attribute.directive->isTaken) {
            item.outerScope = std::min({item.outerScope, m_shop.outerScopeOf(attribute.directive->key),
                                        m_shop.outerScopeOf(attribute.directive->value)});
        }
    }
    m_shop.scope.truncate(outerScopeSize);
    return &item;
}

} // namespace vuescope::vue3
