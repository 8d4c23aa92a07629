#include "parser/text/javascript.h"
#include "parser/vue3/transform/lowering.h"
#include "parser/vue3/transform/props.h"

namespace vuescope::vue3 {
namespace {

std::optional<Helper> builtInComponent(Text tag)
{
    constexpr std::tuple<Text, Text, Helper> builtIns[] = {
        {u"Transition", u"transition", Helper::Transition},
        {u"TransitionGroup", u"transition-group", Helper::TransitionGroup},
        {u"Teleport", u"teleport", Helper::Teleport},
        {u"Suspense", u"suspense", Helper::Suspense},
        {u"KeepAlive", u"keep-alive", Helper::KeepAlive},
        {u"BaseTransition", u"base-transition", Helper::BaseTransition}};
    for (const auto &[pascal, kebab, helper] : builtIns) {
        if (isSameWord(tag, pascal) || isSameWord(tag, kebab)) {
            return helper;
        }
    }
    return std::nullopt;
}

/// The code for a component or a directive that `<script setup>` declares, or an empty text.
Text setupReference(Workshop &shop, Text name)
{
    const std::optional<BindingMetadata> &metadata = shop.options.bindingMetadata;
    if (!metadata || !metadata->isScriptSetup) {
        return {};
    }
    const QStringList spellings = spellingsOf(name);
    for (const char *const type : {"setup-const", "setup-reactive-const", "literal-const", "setup-let", "setup-ref",
                                   "setup-maybe-ref", "props"}) {
        for (const QString &spelling : spellings) {
            if (const BindingMetadata::Binding *const binding = shop.options.bindingOf(viewOf(spelling));
                binding != nullptr && binding->type == type) {
                const Text key = shop.quoted(viewOf(spelling));
                return binding->type == u"props"
                           ? shop.arena.join({nameOf(shop.use(Helper::Unref)), u"($props[", key, u"])"})
                           : shop.arena.join({u"$setup[", key, u"]"});
            }
        }
    }
    return {};
}

struct ComponentType {
    Piece *code;
    std::optional<Helper> builtIn{};
};

ComponentType resolveComponent(Workshop &shop, const Element &element)
{
    Text tag = element.tag;
    const Attribute *const is = findProp(element, u"is", true);
    if (is != nullptr && isComponentTag(tag) && (is->hasValue || !is->isPlain)) {
        return {
            shop.call(Helper::ResolveDynamicComponent, {is->isPlain ? shop.literal(is->value) : is->directive->value})};
    }
    if (is != nullptr && is->isPlain && !is->hasValue && !isComponentTag(tag)) {
        shop.reportThrow(element);
    } else if (is != nullptr && is->isPlain && is->value.starts_with(u"vue:")) {
        tag = is->value.substr(4);
    }
    if (const std::optional<Helper> builtIn = builtInComponent(tag)) {
        return {shop.snippet(nameOf(shop.use(*builtIn))), builtIn};
    }
    for (const size_t length : {tag.size(), tag.find(u'.')}) {
        if (const Text reference = length <= tag.size() ? setupReference(shop, tag.substr(0, length)) : Text();
            !reference.empty()) {
            return {shop.snippet(shop.arena.join({reference, tag.substr(length)}))};
        }
    }
    shop.use(Helper::ResolveComponent);
    shop.program.components.insert(tag);
    return {shop.snippet(assetVariable(shop.arena, u"_component_", tag))};
}

Piece *directiveEntry(Workshop &shop, const Directive &directive, std::optional<Helper> builtIn)
{
    Text name = builtIn ? nameOf(shop.use(*builtIn)) : setupReference(shop, shop.arena.join({u"v-", directive.name}));
    if (name.empty()) {
        shop.use(Helper::ResolveDirective);
        shop.program.directives.insert(directive.name);
        name = assetVariable(shop.arena, u"_directive_", directive.name);
    }
    Object *const modifiers = directive.modifiers.empty() ? nullptr : shop.make<Object>();
    for (const Text modifier : directive.modifiers) {
        modifiers->properties.append(shop.arena, {shop.literal(modifier), shop.snippet(u"true")});
    }
    std::array<Piece *, 4> parts{shop.snippet(name), directive.value, directive.key, modifiers};
    const std::span used(parts.begin(), std::find_if(parts.rbegin(), parts.rend(), std::identity()).base());
    std::ranges::replace(used, nullptr, shop.snippet(u"void 0"));
    return shop.array(used);
}

Snippet *listOfNames(Workshop &shop, const NameIndex &names)
{
    TextBuilder &list = shop.scratch;
    list.clear();
    for (int index = 0; index < names.size(); ++index) {
        list << (index == 0 ? u"["sv : u", "sv) << Quoted{names[index]};
    }
    return shop.snippet(shop.arena.join({list.view(), u"]"}));
}

Span spanOfChildren(const Item &item)
{
    return {item.child(0).node->span.start, item.child(item.childCount() - 1).node->span.end};
}

Piece *childrenOfVNode(Workshop &shop, const Item &item, std::optional<Helper> builtIn, int &patchFlags)
{
    if (builtIn == Helper::KeepAlive) {
        patchFlags |= DynamicSlots;
        if (item.childCount() > 1) {
            shop.context.report(Code::SingleChild, 47, spanOfChildren(item), item.element()->tag);
        }
    } else if (item.isElement(TagType::Component) && builtIn != Helper::Teleport) {
        return buildSlots(shop, item, patchFlags);
    }
    shop.requireCode(*item.children);
    Item &first = item.child(0);
    if (item.childCount() > 1 || first.code != nullptr || first.type == NodeType::Comment ||
        first.type == NodeType::Element) {
        return item.children;
    }
    patchFlags |= constancyOf(first) == Constancy::None ? PatchText : 0;
    return &first;
}

/// Drops the comments and the white space on the way, as Vue does.
bool hasSeveralChildren(Workshop &shop, Item &item)
{
    // A branch's code keeps the list that it was made with.
    item.children = shop.array({item.children->elements.begin(), item.children->elements.end()});
    item.children->elements.removeIf([](const Piece *child) { return isCommentOrBlank(*child->as<Item>()); });
    if (item.childCount() != 1 || item.child(0).type == NodeType::For) {
        return true;
    }
    const Item &only = item.child(0);
    return only.type == NodeType::If && std::ranges::any_of(only.children->elements, [&](Piece *branch) {
               return hasSeveralChildren(shop, *branch->as<Item>());
           });
}

} // namespace

bool checkTransition(Workshop &shop, Item &item)
{
    const Element &element = *item.element();
    if (item.childCount() == 0 || builtInComponent(element.tag) != Helper::Transition) {
        return false;
    }
    if (hasSeveralChildren(shop, item)) {
        shop.context.report(Code::SingleChild, 63, item.childCount() > 0 ? spanOfChildren(item) : openingOf(element),
                            element.tag);
    }
    const Element *const child = item.childCount() > 0 ? item.child(0).element() : nullptr;
    return child != nullptr && child->mayHave(DirectiveKind::Show);
}

void buildVNode(Workshop &shop, Item &item, bool isPersisted)
{
    Element &element = *item.element();
    VNode &vnode = *shop.make<VNode>();
    vnode.origin = &element;
    vnode.isComponent = element.tagType == TagType::Component;
    const ComponentType type = vnode.isComponent ? resolveComponent(shop, element) : ComponentType{nullptr};
    const bool isDynamic = type.code != nullptr && type.code->kind == Piece::Kind::Call;
    vnode.type = type.code;
    // The namespace changes here, which the patch of a block must know.
    vnode.needsBlock = !vnode.isComponent && changesNamespace(element.tag);
    vnode.isBlock =
        isDynamic || type.builtIn == Helper::Teleport || type.builtIn == Helper::Suspense || vnode.needsBlock;

    int patchFlags = 0;
    if (!element.attributes.empty() || isPersisted) {
        PropsBuilder props(shop, item, isDynamic);
        for (Attribute &attribute : element.attributes) {
            props.add(attribute);
        }
        if (isPersisted) {
            props.addConstant(u"persisted", {}, nullptr);
        }
        vnode.props = props.finish();
        patchFlags = props.patchFlags;
        vnode.needsPatch = props.needsPatch;
        vnode.needsBlock = vnode.needsBlock || props.needsBlock;
        vnode.isBlock = vnode.isBlock || props.wantsBlock;
        vnode.changingProps = props.changingProps.size() > 0 ? listOfNames(shop, props.changingProps) : nullptr;
        vnode.directives = props.laterDirectives.isEmpty() ? nullptr : shop.make<Array>();
        for (const auto &[attribute, builtIn] : props.laterDirectives) {
            vnode.directives->elements.append(shop.arena, directiveEntry(shop, *attribute->directive, builtIn));
        }
    }
    if (item.childCount() > 0) {
        vnode.isBlock = vnode.isBlock || type.builtIn == Helper::KeepAlive;
        vnode.children = childrenOfVNode(shop, item, type.builtIn, patchFlags);
    }
    vnode.patchFlags = static_cast<int16_t>(patchFlags);
    vnode.needsPatch = vnode.needsPatch && (patchFlags & ~NeedsHydration) == 0;
    shop.enlist(vnode);
    if (vnode.directives != nullptr) {
        shop.use(Helper::WithDirectives);
    }
    item.code = &vnode;
    element.vnode = &vnode;
    shop.context.step(Note::Element, element.startTag(), element.id, element.tag);
}

void buildOutlet(Workshop &shop, Item &item)
{
    Element &element = *item.element();
    Snippet *name = nullptr;
    PropsBuilder props(shop, item);
    for (Attribute &attribute : element.attributes) {
        Snippet *const key = attribute.is(DirectiveKind::Bind) ? attribute.directive->key : nullptr;
        if (attribute.isPlain && attribute.name == u"name" && attribute.hasValue) {
            name = shop.literal(attribute.value);
            name->owner = &attribute;
        } else if (key != nullptr && key->isLiteral(u"name")) {
            name = attribute.directive->value;
        } else if (!attribute.isPlain) {
            if (key != nullptr && key->isLiteral()) {
                key->text = shop.camelize(key->text);
            }
            props.add(attribute);
        } else if (attribute.hasValue && !(attribute.name == u"is" && attribute.value.starts_with(u"vue:"))) {
            props.addConstant(shop.camelize(attribute.name), attribute.value, &attribute);
        }
    }
    Piece *const given = props.finish();
    if (!props.laterDirectives.isEmpty()) {
        const Attribute &first = *props.laterDirectives.front().first;
        shop.context.report(Code::DirectiveOnSlot, 36, first.nameSpan(), first.name);
    }
    Call *const call = shop.call(Helper::RenderSlot, {shop.snippet(shop.prefixes ? u"_ctx.$slots"sv : u"$slots"sv),
                                                      name != nullptr ? name : shop.literal(u"default")});
    if (given != nullptr || !element.children.empty()) {
        call->arguments.append(shop.arena, given != nullptr ? given : shop.snippet(u"{}"));
    }
    if (!element.children.empty()) {
        call->arguments.append(shop.arena, shop.function(nullptr, item.children));
    }
    call->origin = &element;
    item.code = call;
    item.forwardsSlots = true;
    shop.context.step(Note::SlotOutlet, element.startTag(), element.id);
}

} // namespace vuescope::vue3
