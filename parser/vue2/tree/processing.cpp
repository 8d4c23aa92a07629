#include "parser/vue2/tree/processing.h"

#include "parser/text/javascript.h"
#include "parser/text/search.h"
#include "parser/vue2/plugin/plugin.h"
#include "parser/vue2/tree/for_clause.h"
#include "parser/vue2/tree/static_style.h"

namespace vuescope::vue2 {
namespace {

using Spellings = ElementEditor::Spellings;

/// Takes a directive that needs a value, and says so where Vue would ignore it silently.
const Attribute *takeDirective(ElementEditor &editor, Known name)
{
    const Attribute *const attribute = editor.take(name);
    if (attribute != nullptr && attribute->value.empty()) {
        editor.context.report(Code::EmptyDirective, attribute->span, attribute->name);
        return nullptr;
    }
    return attribute;
}

[[gnu::noinline]] void processKey(ElementEditor &editor)
{
    const Binding key = editor.takeBinding(Known::Key);
    if (!key.isSet()) {
        return;
    }
    const Element &element = editor.element;
    const Span place = element.anySpelling(Known::Key)->span;
    if (element.isTemplate()) {
        editor.context.report(Code::KeyedTemplate, place);
    }
    const Text index = element.value(element.isSet(FactKind::Iterator2) ? FactKind::Iterator2 : FactKind::Iterator1);
    if (index == key.code && element.isSet(FactKind::For) && element.parent != nullptr &&
        element.parent->tag == u"transition-group") {
        editor.context.report(Code::IndexKeyInTransitionGroup, place, index);
    }
    editor.set(Note::Key, FactKind::Key, *key.source, key.code);
}

[[gnu::noinline]] void processSlotOutlet(ElementEditor &editor)
{
    // An empty name is kept, as Vue keeps it.
    if (const Binding name = editor.takeBinding(Known::Name); name.source != nullptr) {
        editor.set(Note::SlotName, FactKind::SlotName, *name.source, name.code);
    }
    if (editor.element.has(FactKind::Key)) {
        editor.context.report(Code::KeyedSlot, editor.element.anySpelling(Known::Key)->span);
    }
}

[[gnu::always_inline]] inline void processBinding(ElementEditor &editor, Known name, Spellings spellings, Note note,
                                                  FactKind kind)
{
    if (const Binding binding = editor.takeBinding(name, spellings); binding.isSet()) {
        editor.set(note, kind, *binding.source, binding.code);
    }
}

/// Vue 2.7 trims a static class and turns each run of white space in it into one space.
Text withSpaceCollapsed(Text classes, Arena &arena)
{
    classes = trimmed(classes);
    const char16_t *const unusual =
        findFirst(classes.data(), endOf(classes), [](auto lanes) { return !lanes.within(u' ', u'~'); });
    if (unusual == endOf(classes) && findText(classes, u"  ") == notFound) {
        return classes;
    }
    TextBuilder collapsed(classes.size());
    for (size_t at = 0; at < classes.size(); ++at) {
        if (!isSpace(classes[at]) || !isSpace(classes[at + 1])) {
            collapsed << (isSpace(classes[at]) ? u' ' : classes[at]);
        }
    }
    return arena.keep(collapsed.view());
}

void processStaticClass(ElementEditor &editor, const Attribute &attribute)
{
    Context &context = editor.context;
    const Text classes = context.options.version == VueVersion::V2_6
                             ? attribute.value
                             : withSpaceCollapsed(attribute.value, context.arena);
    editor.checkForInterpolation(attribute);
    editor.add({.kind = FactKind::StaticClass, .literal = true, .source = &attribute, .value = classes});
    context.step(Note::StaticClass, &editor.element, attribute.span, attribute.name, classes);
}

[[gnu::noinline]] void processStaticStyle(ElementEditor &editor, const Attribute &attribute)
{
    editor.checkForInterpolation(attribute);
    TextBuilder json;
    json << u'{';
    for (const auto &[property, value] : parseStaticStyle(attribute.value)) {
        json << Quoted{property} << u':' << Quoted{value} << u',';
        if (property == u"__proto__") {
            editor.context.report(Code::PrototypeName, locatorFor(editor.context.source, attribute).locate(property),
                                  property);
        }
    }
    json.dropTrailing(u',');
    json << u'}';
    editor.set(Note::StaticStyle, FactKind::StaticStyle, attribute, editor.context.arena.keep(json.view()));
}

} // namespace

[[gnu::noinline]] void processPre(ElementEditor &editor)
{
    if (const Attribute *const pre = editor.take(Known::VPre)) {
        editor.set(FactKind::Pre, pre);
        editor.context.tree.state.inVPre = true;
        editor.context.step(Note::Pre, &editor.element, pre->span, editor.element.tag);
    }
}

[[gnu::noinline]] void keepAttributesRaw(ElementEditor &editor)
{
    Element &element = editor.element;
    if (std::ranges::none_of(element.attributes, &Attribute::listed)) {
        element.plain = element.plain || !element.has(FactKind::Pre);
        return;
    }
    // A split input has been processed already.
    element.facts.removeIf([](const Fact &fact) { return fact.kind == FactKind::Attr; });
    for (const Attribute &attribute : element.attributes) {
        if (attribute.listed) {
            editor.add({.kind = FactKind::Attr,
                        .literal = true,
                        .source = &attribute,
                        .name = attribute.name,
                        .value = attribute.value});
        }
    }
    editor.context.step(Note::RawAttributes, &element, element.startTag(), element.tag);
}

void processLoop(ElementEditor &editor)
{
    const Attribute *const loop = takeDirective(editor, Known::VFor);
    if (loop == nullptr) {
        return;
    }
    const std::optional<ForClause> clause = parseForClause(loop->value);
    if (!clause) {
        editor.context.report(Code::InvalidVFor, loop->valueSpan, loop->value);
        return;
    }
    editor.element.facts.reserve(editor.context.arena, editor.element.attributes.size() + 3);
    editor.set(FactKind::For, loop, clause->list);
    editor.set(FactKind::Alias, loop, clause->alias);
    if (clause->iterator1) {
        editor.set(FactKind::Iterator1, loop, *clause->iterator1);
    }
    if (clause->iterator2) {
        editor.set(FactKind::Iterator2, loop, *clause->iterator2);
    }
    editor.element.inFor = true;
    editor.context.step(Note::For, &editor.element, loop->span, clause->list, clause->alias);
}

void processCondition(ElementEditor &editor)
{
    if (const Attribute *const condition = takeDirective(editor, Known::VIf)) {
        editor.element.ifConditions.append(editor.context.arena, {condition->value, &editor.element, condition});
        editor.set(Note::If, FactKind::If, *condition, condition->value);
        return;
    }
    if (const Attribute *const otherwise = editor.take(Known::VElse)) {
        editor.set(Note::Else, FactKind::Else, *otherwise);
    }
    if (const Attribute *const condition = takeDirective(editor, Known::VElseIf)) {
        editor.set(Note::ElseIf, FactKind::ElseIf, *condition, condition->value);
    }
}

void processOnce(ElementEditor &editor)
{
    if (const Attribute *const once = editor.take(Known::VOnce)) {
        editor.set(Note::Once, FactKind::Once, *once);
    }
}

void processOnClose(ElementEditor &editor)
{
    Element &element = editor.element;
    if (element.hasAttribute(Known::Key, Known::ShortKey, Known::LongKey)) {
        processKey(editor);
    }
    element.plain = !element.has(FactKind::Key) && element.scopedSlots.empty() &&
                    std::ranges::none_of(element.attributes, &Attribute::listed);
    element.plainDecided = true;
    if (element.plain && editor.context.plugin == nullptr) {
        return;
    }
    processBinding(editor, Known::Ref, Spellings::BoundOrStatic, Note::Ref, FactKind::Ref);
    if (element.hasAttribute(Known::Scope, Known::SlotScope, Known::VSlot) ||
        element.hasAttribute(Known::Slot, Known::ShortSlot, Known::LongSlot)) {
        processSlotContent(editor);
    }
    if (element.isSlot()) {
        processSlotOutlet(editor);
    }
    processBinding(editor, Known::Is, Spellings::BoundOrStatic, Note::Component, FactKind::Component);
    if (const Attribute *const inlineTemplate = editor.take(Known::InlineTemplate)) {
        editor.set(Note::InlineTemplate, FactKind::InlineTemplate, *inlineTemplate);
    }
    if (const Attribute *const classes = editor.takeWithValue(Known::Class)) {
        processStaticClass(editor, *classes);
    }
    processBinding(editor, Known::Class, Spellings::Bound, Note::ClassBinding, FactKind::ClassBinding);
    if (const Attribute *const style = editor.takeWithValue(Known::Style)) {
        processStaticStyle(editor, *style);
    }
    processBinding(editor, Known::Style, Spellings::Bound, Note::StyleBinding, FactKind::StyleBinding);
    if (editor.context.plugin != nullptr) [[unlikely]] {
        editor.context.plugin->transform(Note::PluginTransform, element);
        element.plain = element.plain && std::ranges::none_of(element.attributes, &Attribute::listed);
    }
    processRemainingAttributes(editor);
}

} // namespace vuescope::vue2
