#include "parser/vue2/tree/element_editor.h"

#include "parser/text/javascript.h"
#include "parser/vue2/tree/filters.h"
#include "parser/vue2/tree/interpolation.h"

namespace vuescope::vue2 {
namespace {

constexpr size_t mostForPairwiseSearch = 48;

/// An empty `:name` gives way to `v-bind:name` and then to `name`; an empty `v-bind:name` does not.
const Attribute *boundSpelling(const Element &element, Known name)
{
    return element.attribute(element.attributeValue(shorthandOf(name)).empty() ? longhandOf(name) : shorthandOf(name));
}

Binding quotedValueOf(const Attribute *attribute, Arena &arena)
{
    if (attribute == nullptr) {
        return {};
    }
    TextBuilder code;
    code << Quoted{attribute->value};
    return {attribute, arena.keep(code.view())};
}

} // namespace

void ElementEditor::setAttributes(std::span<const Attribute> attributes)
{
    Attribute *copy = element.attributes.overwrite(context.arena, attributes.size());
    element.facts.reserve(context.arena, attributes.size());

    std::array<uint64_t, 4> seen{};
    uint64_t mayRepeat = 0;
    uint64_t known = 0;
    for (const Attribute &attribute : attributes) {
        std::construct_at(copy++, attribute);
        const uint32_t hash = sketchOf(attribute.name) >> 24U;
        const uint64_t bit = uint64_t{1} << (hash % 64);
        mayRepeat |= seen[hash / 64] & bit;
        seen[hash / 64] |= bit;
        known |= bitOf(attribute.known);
    }
    element.knownNames |= known;
    if (mayRepeat != 0 || attributes.size() > mostForPairwiseSearch) [[unlikely]] {
        resolveRepeatedNames();
    }
}

void ElementEditor::resolveRepeatedNames()
{

    std::unordered_map<Text, Attribute *> latest;
    if (element.attributes.size() > mostForPairwiseSearch) {
        element.lastKnown = context.arena.allocate<const Attribute *>(knownNameCount);
    }
    for (Attribute &attribute : element.attributes) {
        Attribute *earlier = nullptr;
        if (element.lastKnown != nullptr) {
            element.lastKnown[indexOf(attribute.known)] = &attribute;
            earlier = std::exchange(latest[attribute.name], &attribute);
        } else {
            earlier = std::find_if(element.attributes.begin(), &attribute, [&](const Attribute &other) {
                return isSameWord(other.name, attribute.name) && other.mapped;
            });
        }
        if (earlier != nullptr && earlier != &attribute) {
            earlier->mapped = false;
            if (!earlier->value.empty()) {
                context.report(Code::DuplicateAttribute, attribute.nameSpan(), attribute.name);
            }
        }
    }
}

void ElementEditor::addSyntheticAttribute(Text name, Text value, const Attribute &cause)
{
    for (Attribute &attribute : element.attributes) {
        attribute.mapped = attribute.mapped && attribute.name != name;
    }
    const Known known = knownName(name);
    element.knownNames |= bitOf(known);
    element.attributes.append(context.arena, {.name = name,
                                              .value = value,
                                              .span = cause.span,
                                              .valueSpan = cause.valueSpan,
                                              .known = known,
                                              .synthetic = true});
    if (element.lastKnown != nullptr) {
        element.lastKnown[indexOf(known)] = &element.attributes.back();
    }
}

const Attribute *ElementEditor::takePresent(Known name)
{
    for (Attribute &attribute : element.attributes) {
        if (attribute.known == name && attribute.listed) {
            attribute.listed = false;
            return attribute.mapped ? &attribute : element.attribute(name);
        }
    }
    return element.attribute(name);
}

const Attribute *ElementEditor::remove(Known name)
{
    const Attribute *const removed = take(name);
    for (Attribute &attribute : element.attributes) {
        attribute.mapped = attribute.mapped && attribute.known != name;
    }
    element.knownNames &= ~bitOf(name);
    return removed;
}

Binding ElementEditor::takePresentBinding(Known name, Spellings spellings)
{
    if (const Attribute *const shorthand = takeWithValue(shorthandOf(name))) {
        return {shorthand, expressionIn(*shorthand)};
    }
    take(longhandOf(name));
    if (const Attribute *const bound = boundSpelling(element, name)) {
        return {bound, expressionIn(*bound)};
    }
    return spellings == Spellings::Bound ? Binding() : quotedValueOf(take(name), context.arena);
}

Binding bindingOf(const Element &element, Known name, Arena &arena)
{
    if (const Attribute *const bound = boundSpelling(element, name)) {
        return {bound, withFiltersApplied(bound->value, arena)};
    }
    return quotedValueOf(element.attribute(name), arena);
}

void ElementEditor::removeFacts(FactKind kind)
{
    element.facts.removeIf([kind](const Fact &fact) { return fact.kind == kind; });
}

Text ElementEditor::applyFilters(const Attribute &attribute)
{
    const Text code = withFiltersApplied(attribute.value, context.arena);
    if (!isViewInto(code, attribute.value)) {
        context.step(Note::FiltersApplied, &element, attribute.valueSpan, attribute.value, code);
    }
    return code;
}

void ElementEditor::reportInterpolation(const Attribute &attribute)
{
    if (const std::optional<Interpolation> found = InterpolationFinder(attribute.value, context.options).next()) {
        context.report(Code::InterpolationInAttribute, locatorFor(context.source, attribute).locate(found->whole),
                       attribute.name);
    }
}

} // namespace vuescope::vue2
