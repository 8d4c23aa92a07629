#include "parser/migrate/fix/site.h"
#include "parser/text/javascript.h"

namespace vuescope::vue2 {
namespace {

constexpr Text defaultSlot = u"\"default\"";

/// Counts the slots that a component's children fill. Content without a name counts for the default slot.
void countSlotUse(const Node &node, SlotCensus &census)
{
    const Element *const element = node.asElement();
    if (element == nullptr) {
        census.uses[defaultSlot] += node.asText()->isComment || trimmed(node.asText()->text).empty() ? 0 : 1;
        return;
    }
    census.hasComputedName = census.hasComputedName || element->slotTargetDynamic;
    ++census.uses[element->isSet(FactKind::SlotTarget) ? element->value(FactKind::SlotTarget) : defaultSlot];
}

const SlotCensus &censusOf(const Tree &tree, const Element &component, SlotCensuses &censuses)
{
    const auto [entry, isNew] = censuses.try_emplace(&component);
    if (isNew) {
        // The written elements include branches, and slots that a later one of the same name replaced.
        for (const Element *const element :
             std::span(tree.written).subspan(static_cast<size_t>(component.writtenIndex) + 1)) {
            if (element->writtenParent < component.writtenIndex) {
                break;
            }
            if (element->writtenParent == component.writtenIndex) {
                // A split input has lost its facts to its branches.
                entry->second.hasComputedName |=
                    element->anySpelling(Known::Slot) != nullptr && !element->has(FactKind::SlotTarget);
                countSlotUse(*element, entry->second);
            }
        }
        for (const Node *const child : component.children) {
            if (child->asText() != nullptr) {
                countSlotUse(*child, entry->second);
            }
        }
    }
    return entry->second;
}

/// Vue's built-in components read their children directly, and would not see a scoped slot.
bool receivesSlots(const Element &parent)
{
    const QString tag = hyphenated(parent.tag);
    const bool builtIn = parent.isTemplate() || parent.isSlot() || tag == u"transition" || tag == u"transition-group" ||
                         tag == u"keep-alive";
    // With `is`, the parent may turn out to be a plain element. With a `slot-scope` of its own, Vue would take the
    // new slot for stable, and not update it when the props of that scope change.
    return !builtIn && !parent.traits.isReserved() && parent.anySpelling(Known::Is) == nullptr &&
           !parent.hasAttribute(Known::VSlot, Known::InlineTemplate, Known::SlotScope);
}

/// A scoped slot is rendered by the component that receives it, which `v-once` further out does not freeze.
bool isFrozen(const Tree &tree, const Element &element)
{
    const Element *outer = &element;
    while (outer != nullptr && !outer->hasAttribute(Known::VOnce)) {
        outer = tree.writtenParentOf(*outer);
    }
    return outer != nullptr;
}

bool standsAlone(const Element &element)
{
    const bool closed = element.span.end > element.contentEnd || element.traits.is(TagTraits::Void) ||
                        element.vueEnd == element.startTagEnd;
    return closed && element.plainDecided && !element.forbidden && !element.isSlot() &&
           std::ranges::all_of(element.attributes, &Attribute::mapped) &&
           std::ranges::none_of(element.attributes, &Attribute::synthetic) &&
           !element.hasAttribute(Known::VFor, Known::VIf, Known::VElseIf, Known::VElse, Known::VSlot,
                                 shorthandOf(Known::Slot), longhandOf(Known::Slot));
}

bool isPlainSlotName(Text name, const Template &source)
{
    const bool keepsCase = source.host() != Template::Host::BrowserMarkup;
    return std::ranges::all_of(
        name, [&](char16_t c) { return (isWordCharacter(c) || c == u'-') && (keepsCase || !isAsciiUpper(c)); });
}

} // namespace

std::optional<Fix> convertToVSlot(const FixSite &site, SlotCensuses &censuses)
{
    const Element &element = site.element;
    const Element *const parent = site.analysis.tree().writtenParentOf(element);
    const Attribute *const target = element.attribute(Known::Slot);
    const Attribute *const scope =
        element.has(FactKind::SlotScope) ? element.fact(FactKind::SlotScope)->source : nullptr;
    const int scopeAttributes =
        int{element.hasAttribute(Known::SlotScope)} + int{element.isTemplate() && element.hasAttribute(Known::Scope)};
    const Text name = element.attributeValue(Known::Slot);
    // Content without a scope is a child of the component, and `v-slot` would make it a function. Whether that
    // matters depends on the component.
    if (!element.isSet(FactKind::SlotScope) || predatesVSlot(site.settings.projectVue)) {
        return std::nullopt;
    }
    if (parent == nullptr || !receivesSlots(*parent) || !standsAlone(element) ||
        isFrozen(site.analysis.tree(), element) || !isPlainSlotName(name, site.source()) || scopeAttributes != 1) {
        return std::nullopt;
    }
    const SlotCensus &census = censusOf(site.analysis.tree(), *parent, censuses);
    if (census.hasComputedName ||
        census.uses.at(target != nullptr ? element.value(FactKind::SlotTarget) : defaultSlot) > 1) {
        return std::nullopt;
    }

    const QString directive = site.editor().slotDirective(toQString(name.empty() ? u"default" : name));
    std::vector<Span> all;
    std::vector<Span> removed;
    for (const Attribute &attribute : element.attributes) {
        all.push_back(attribute.span);
        if (&attribute == target || (&attribute == scope && !element.isTemplate())) {
            removed.push_back(attribute.span);
        }
    }
    SourceEditor editor = site.editor();
    // A `<transition-group>` may get an attribute by another fix.
    editor.removeAttributes(element.startTag(), all, removed, hyphenated(element.tag) == u"transition-group");
    if (element.isTemplate()) {
        editor.replace(scope->nameSpan(), directive);
    } else {
        // Two fixes must not meet, and one for a slot within would indent the same lines.
        const Text content = site.source().text({element.startTagEnd, element.contentEnd});
        editor.wrap(element.span, "template",
                    {editor.withAssignment(element.startTag(), directive, {scope->nameSpan().end, scope->span.end})},
                    site.isAlone || (!content.contains(u"scope") && !site.source().isPug()));
    }
    return fixFrom(FixSite::tr("Change to `%1`").arg(directive), editor);
}

} // namespace vuescope::vue2
