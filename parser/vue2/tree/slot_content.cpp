#include "parser/text/javascript.h"
#include "parser/vue2/tree/directive_name.h"
#include "parser/vue2/tree/processing.h"

namespace vuescope::vue2 {
namespace {

constexpr Text defaultSlot = u"\"default\"";

/// The parser's guess, which also looks at `is`. The code generator's guess does not.
bool mayBeComponent(const Element &element)
{
    if (element.has(FactKind::Component) || element.binds(Known::Is)) {
        return true;
    }
    const Text is = element.attributeValue(Known::Is);
    return !(is.empty() ? element.traits : TagTraits(is)).isReserved();
}

void processOldScope(ElementEditor &editor)
{
    const Element &element = editor.element;
    if (element.isTemplate()) {
        const Attribute *const oldest = editor.takeWithValue(Known::Scope);
        if (const Attribute *const scope = oldest != nullptr ? oldest : editor.take(Known::SlotScope)) {
            editor.set(Note::SlotScope, FactKind::SlotScope, *scope, scope->value);
        }
        if (oldest != nullptr) {
            editor.context.report(Code::DeprecatedScope, oldest->nameSpan());
        }
    } else if (const Attribute *const scope = editor.takeWithValue(Known::SlotScope)) {
        editor.set(Note::SlotScope, FactKind::SlotScope, *scope, scope->value);
        if (!element.attributeValue(Known::VFor).empty()) {
            editor.context.report(Code::SlotScopeWithVFor, scope->nameSpan(), element.tag);
        }
    }
}

void processOldTarget(ElementEditor &editor)
{
    const Binding target = editor.takeBinding(Known::Slot);
    if (!target.isSet()) {
        return;
    }
    Element &element = editor.element;
    element.slotTargetDynamic = element.binds(Known::Slot);
    // Unless the element is only a wrapper or a function's body, `slot` is also rendered as an attribute.
    if (!element.isTemplate() && !element.isSet(FactKind::SlotScope)) {
        editor.add({.kind = FactKind::Attr,
                    .source = element.anySpelling(Known::Slot),
                    .name = u"slot",
                    .value = target.code});
    }
    editor.set(Note::SlotTarget, FactKind::SlotTarget, *target.source,
               target.code == u"\"\"" ? defaultSlot : target.code);
}

/// Makes the edited element the content of the slot that `directive` names.
void fillSlot(ElementEditor &editor, const Attribute &directive)
{
    Context &context = editor.context;
    const bool shorthand = directive.name.front() == u'#';
    Text name = directive.name.substr(std::min(shorthand ? 1 : u"v-slot:"sv.size(), directive.name.size()));
    if (name.empty() && shorthand) {
        context.report(Code::UnnamedSlotShorthand, directive.nameSpan());
    } else if (name.empty()) {
        name = u"default";
    }
    const std::optional<Text> computed = dynamicArgument(name);
    if (computed == u"__proto__") {
        editor.checkForPrototypeName(directive, *computed);
    }
    editor.element.slotTargetDynamic = computed.has_value();
    editor.set(FactKind::SlotTarget, &directive, computed ? *computed : context.arena.join({u"\"", name, u"\""}));
    editor.set(FactKind::SlotScope, &directive, directive.value.empty() ? emptySlotScope : directive.value);
}

void wrapChildrenInSlot(ElementEditor &editor, const Attribute &directive)
{
    Context &context = editor.context;
    Element &component = editor.element;
    if (!mayBeComponent(component)) {
        context.report(Code::VSlotOnElement, directive.nameSpan(), component.tag);
    }
    if (!component.scopedSlots.empty()) {
        context.report(Code::AmbiguousDefaultSlot, directive.nameSpan(), directive.name);
    }
    auto *const container =
        context.createNode<Element>(NodeType::Element, {component.startTagEnd, component.contentEnd}, &component);
    container->tag = u"template";
    container->traits = TagTraits(container->tag);
    container->provenance = Element::Provenance::SlotContainer;
    container->hasVueRange = false;
    container->startTagEnd = container->span.start;
    container->contentEnd = container->span.end;
    ElementEditor containerEditor(context, *container);
    fillSlot(containerEditor, directive);

    container->children = std::exchange(component.children, {});
    container->children.removeIf([](const Node *child) {
        return child->asElement() != nullptr && child->asElement()->isSet(FactKind::SlotScope);
    });
    for (Node *const child : container->children) {
        child->parent = container;
    }
    component.scopedSlots.append(context.arena, {container->value(FactKind::SlotTarget), container});
    context.step(Note::SlotContainer, container, directive.span, directive.name);
}

} // namespace

void processSlotContent(ElementEditor &editor)
{
    processOldScope(editor);
    processOldTarget(editor);

    Element &element = editor.element;
    if (!element.hasAttribute(Known::VSlot)) {
        return;
    }
    Attribute &directive = *std::ranges::find(element.attributes, Known::VSlot, &Attribute::known);
    directive.listed = false;
    if (element.isSet(FactKind::SlotTarget) || element.isSet(FactKind::SlotScope)) {
        editor.context.report(Code::MixedSlotSyntax, directive.nameSpan(), directive.name);
    }
    if (!element.isTemplate()) {
        wrapChildrenInSlot(editor, directive);
        return;
    }
    if (element.parent != nullptr && !mayBeComponent(*element.parent)) {
        editor.context.report(Code::MisplacedVSlotTemplate, directive.nameSpan(), element.parent->tag);
    }
    fillSlot(editor, directive);
    editor.context.step(Note::SlotTarget, &element, directive.span, directive.name,
                        element.value(FactKind::SlotTarget));
}

void settleScopedSlots(Context &context, Element &element)
{
    std::vector<ScopedSlot> given(element.scopedSlots.begin(), element.scopedSlots.end());
    std::vector<ScopedSlot> kept;
    std::vector<ScopedSlot> repeated;
    forEachObjectKey(
        std::span(given), [](const ScopedSlot &slot) { return slot.name; },
        [&](std::span<ScopedSlot> sameName) {
            kept.push_back(sameName.back());
            repeated.insert(repeated.end(), sameName.begin() + 1, sameName.end());
        });
    element.scopedSlots.assign(context.arena, kept);
    for (const auto &[name, content] : repeated) {
        const Fact *const naming =
            content->fact(content->has(FactKind::SlotTarget) ? FactKind::SlotTarget : FactKind::SlotScope);
        context.report(Code::DuplicateSlot, naming->source->span, name);
    }
}

} // namespace vuescope::vue2
