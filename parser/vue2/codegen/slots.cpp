#include "parser/vue2/codegen/generator.h"

namespace vuescope::vue2 {
namespace {

bool containsOutlet(const Node *node)
{
    const Element *const element = node->asElement();
    return element != nullptr && (element->isSlot() || std::ranges::any_of(element->children, containsOutlet));
}

/// When a component must render again for the sake of its scoped slots.
enum class SlotStability : uint8_t { Stable, StablePerBranch, Unstable };

SlotStability stabilityOf(const Element &component)
{
    const auto mayChange = [](const ScopedSlot &slot) {
        const Element &content = *slot.content;
        return content.slotTargetDynamic || content.has(FactKind::If) || content.isSet(FactKind::For) ||
               containsOutlet(&content);
    };
    if (component.isSet(FactKind::For) || std::ranges::any_of(component.scopedSlots, mayChange)) {
        return SlotStability::Unstable;
    }
    bool inBranch = component.has(FactKind::If);
    for (const Element *outer = component.parent; outer != nullptr; outer = outer->parent) {
        if (outer->isSet(FactKind::For) ||
            (outer->isSet(FactKind::SlotScope) && outer->value(FactKind::SlotScope) != emptySlotScope)) {
            return SlotStability::Unstable;
        }
        inBranch = inBranch || outer->has(FactKind::If);
    }
    return inBranch ? SlotStability::StablePerBranch : SlotStability::Stable;
}

/// Tells apart the slots of two branches that reuse one component: djb2, from the last unit to the first.
uint32_t contentHash(Text code)
{
    uint32_t hash = 5381;
    for (auto unit = code.rbegin(); unit != code.rend(); ++unit) {
        hash = (hash * 33) ^ *unit;
    }
    return hash;
}

} // namespace

void Generator::writeSlotOutlet(const Element &element)
{
    CodeWriter &out = *m_out;
    out << u"_t("sv;
    if (element.isSet(FactKind::SlotName)) {
        const Fact &name = *element.fact(FactKind::SlotName);
        out.writeLinked(Form::Expression, element, name.source, name.value);
    } else {
        out << u"\"default\""sv;
    }
    step(Note::GenSlot, element);
    const bool hasProps = element.has(FactKind::Attr, FactKind::DynamicAttr);
    const Text boundObject = element.attributeValue(Known::VBind);
    if (!element.children.empty()) {
        out << u",function(){return "sv;
        writeChildren(element, false);
        out << u'}';
    } else if (hasProps || !boundObject.empty()) {
        out << u",null"sv;
    }
    if (hasProps) {
        out << u',';
        collect(element, FactKind::Attr);
        collect(element, FactKind::DynamicAttr);
        writeCollectedProps(element, true);
    }
    if (!boundObject.empty()) {
        out << (hasProps ? u","sv : u",null,"sv);
        out.writeLinked(Form::Expression, element, element.attribute(Known::VBind), boundObject);
    }
    out << u')';
}

void Generator::writeScopedSlots(const Element &element)
{
    CodeWriter &out = *m_out;
    out << u"scopedSlots:_u(["sv;
    const size_t first = out.size();
    for (const ScopedSlot &slot : element.scopedSlots) {
        const int start = out.position();
        writeScopedSlot(*slot.content, {});
        if (slot.content->ifConditions.size() <= 1) {
            out.linkFrom(start, Form::Structure, *slot.content);
        }
        out << u',';
    }
    out.dropTrailing(u',');
    switch (stabilityOf(element)) {
    case SlotStability::Stable: out << u"]),"sv; break;
    case SlotStability::Unstable: out << u"],null,true),"sv; break;
    case SlotStability::StablePerBranch: {
        const uint32_t hash = contentHash(out.view().substr(first));
        out << u"],null,false,"sv << QString::number(hash) << u"),"sv;
        break;
    }
    }
}

void Generator::writeScopedSlot(const Element &element, Wrapped wrapped)
{
    // With `slot-scope`, the condition goes inside the function, where it can use the slot's props.
    const bool oldSyntax = !element.attributeValue(Known::SlotScope).empty();
    if (element.has(FactKind::If) && !wrapped.condition && !oldSyntax) {
        writeConditions(element, wrapped, Role::ScopedSlot);
        return;
    }
    if (element.isSet(FactKind::For) && !wrapped.loop) {
        writeLoop(element, wrapped, Role::ScopedSlot);
        return;
    }
    CodeWriter &out = *m_out;
    out << u'{';
    if (element.isSet(FactKind::SlotTarget)) {
        const Fact &target = *element.fact(FactKind::SlotTarget);
        out.writeLinked(Form::Property, element, target.source, u"key:"sv, target.value);
    } else {
        out << u"key:\"default\""sv;
    }
    // A v-else that follows a slot but is none itself has no scope, and Vue prints that as it is.
    const Fact *const scope = element.fact(FactKind::SlotScope);
    const Text parameters = scope == nullptr ? u"undefined" : scope->value == emptySlotScope ? u"" : scope->value;
    out << u",fn:function("sv;
    out.writeLinked(Form::Parameters, element, scope != nullptr ? scope->source : nullptr, parameters);
    out << u"){return "sv;
    step(Note::GenScopedSlot, element);
    if (!element.isTemplate()) {
        writeElement(element, wrapped);
    } else if (const Fact *const condition = element.fact(FactKind::If); condition != nullptr && oldSyntax) {
        out.writeLinked(Form::Expression, element, condition->source, u'(', condition->value, u')');
        out << u'?';
        writeChildrenOr(element, u"undefined");
        out << u":undefined"sv;
    } else {
        writeChildrenOr(element, u"undefined");
    }
    out << (parameters.empty() ? u"},proxy:true}"sv : u"}}"sv);
}

} // namespace vuescope::vue2
