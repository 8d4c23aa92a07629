#include "parser/vue2/tree/written_code.h"

#include "parser/vue2/tree/directive_name.h"
#include "parser/vue2/tree/filters.h"
#include "parser/vue2/tree/for_clause.h"

namespace vuescope::vue2 {
namespace {

using CodeForm = EmbeddedCode::Form;

DecodedText decodedValueOf(const Attribute &attribute)
{
    return {attribute.value, attribute.valueSpan, attribute.entities};
}

bool declaresSlotParameters(const Element &element, const Attribute &attribute)
{
    return attribute.known == Known::VSlot || attribute.known == Known::SlotScope ||
           (attribute.known == Known::Scope && element.isTemplate());
}

bool holdsCode(const Element &element, const Attribute &attribute)
{
    return !attribute.synthetic && (attribute.isDirective() || declaresSlotParameters(element, attribute)) &&
           (attribute.hasDynamicArgument || !trimmed(attribute.value).empty());
}

bool isCompiled(const Element &element)
{
    return !element.underPre && !element.hasAttribute(Known::VPre) &&
           element.provenance != Element::Provenance::InputBranch;
}

std::optional<ForClause> loopOf(const Element &element)
{
    return element.hasAttribute(Known::VFor) ? parseForClause(element.attributeValue(Known::VFor)) : std::nullopt;
}

/// The aliases become the parameters of a function.
EmbeddedCode aliasesOf(const ForClause &loop, const Attribute &attribute)
{
    const Text last = loop.iterator2.value_or(loop.iterator1.value_or(loop.alias));
    return {CodeForm::LoopAliases, textBetween(loop.alias.data(), endOf(last)), decodedValueOf(attribute), u"alias"};
}

/// The attribute that makes the element a scoped slot with parameters, or null.
const Attribute *slotParametersOf(const Element &element)
{
    const Fact *const scope = element.fact(FactKind::SlotScope);
    return scope != nullptr && !element.followsPlainHead && !trimmed(scope->source->value).empty() ? scope->source
                                                                                                   : nullptr;
}

/// How many of an element's binders stand around each kind of code in its render function.
struct Depths {
    size_t loop = 0;
    size_t all = 0;
    size_t condition = 0;

    explicit Depths(const Element &element)
        : loop(loopOf(element) ? 1 : 0), all(loop + (slotParametersOf(element) != nullptr ? 1 : 0)),
          // With `v-slot`, the condition chooses a slot. Otherwise it is tested for each item, and within the slot.
          condition(element.isTemplate() && element.hasAttribute(Known::VSlot) ? 0 : all)
    {
    }

    size_t of(const Attribute &attribute) const
    {
        if (attribute.known == Known::VFor || attribute.known == Known::VElseIf) {
            return 0;
        }
        if (attribute.known == Known::VIf) {
            return condition;
        }
        const bool namesSlot = attribute.spells(Known::Slot) || attribute.known == Known::VSlot ||
                               attribute.known == Known::SlotScope || attribute.known == Known::Scope;
        return namesSlot ? loop : all;
    }
};

void addWithFilters(Text code, DecodedText within, std::vector<EmbeddedCode> &pieces)
{
    const std::vector<Text> parts = splitAtFilters(code);
    pieces.push_back({CodeForm::Expression, parts.front(), within});
    for (const Text filter : std::span(parts).subspan(1)) {
        const size_t open = filter.find(u'(');
        pieces.push_back({CodeForm::FilterName, trimmed(filter.substr(0, open)), within, u"filter"});
        if (open != notFound) {
            pieces.push_back({CodeForm::FilterArguments,
                              filter.substr(open + 1, filter.size() - open - (filter.ends_with(u')') ? 2 : 1)), within,
                              u"arguments"});
        }
    }
}

std::vector<EmbeddedCode> piecesOf(const Element &element, const Attribute &attribute, const Template &source)
{
    std::vector<EmbeddedCode> pieces;
    const Text name = attribute.name;
    const size_t open = name.find(u'[');
    if (const size_t close = name.rfind(u']'); attribute.hasDynamicArgument && open < close && close != notFound) {
        pieces.push_back(
            {CodeForm::Expression, name.substr(open + 1, close - open - 1), {name, source.spanOf(name)}, u"arg"});
    }
    const DecodedText value = decodedValueOf(attribute);
    const std::optional<ForClause> loop =
        attribute.known == Known::VFor ? parseForClause(attribute.value) : std::nullopt;
    if (loop) {
        pieces.push_back(aliasesOf(*loop, attribute));
        pieces.push_back({CodeForm::Expression, loop->list, value, u"for"});
    } else if (declaresSlotParameters(element, attribute)) {
        pieces.push_back({CodeForm::SlotParameters, attribute.value, value});
    } else if (name.starts_with(u':') || name.starts_with(u"v-bind:")) {
        addWithFilters(attribute.value, value, pieces);
    } else {
        pieces.push_back(
            {name.starts_with(u'@') || name.starts_with(u"v-on:") ? CodeForm::Handler : CodeForm::Expression,
             attribute.value, value});
    }
    return pieces;
}

std::vector<CodeHolder> interpolationsOf(const TextNode &node, const Template &source)
{
    std::vector<CodeHolder> holders;
    const DecodedText text{node.text, node.span, node.entities};
    const ValueLocator locator = text.locatorIn(source);
    for (const TextToken &token : node.tokens) {
        if (token.binding && !token.text.empty()) {
            addWithFilters(token.text, text,
                           holders.emplace_back(CodeHolder{{}, token.text, locator.locate(token.text)}).pieces);
        }
    }
    return holders;
}

} // namespace

bool hasWrittenCode(const Node &node)
{
    if (const Element *const element = node.asElement()) {
        return isCompiled(*element) && std::ranges::any_of(element->attributes, [&](const Attribute &attribute) {
                   return holdsCode(*element, attribute);
               });
    }
    return std::ranges::any_of(node.asText()->tokens,
                               [](const TextToken &token) { return token.binding && !token.text.empty(); });
}

std::vector<CodeHolder> writtenCodeOf(const Node &node, const Template &source)
{
    const Element *const element = node.asElement();
    if (element == nullptr) {
        return interpolationsOf(*node.asText(), source);
    }
    std::vector<CodeHolder> holders;
    const Depths depths(*element);
    for (const Attribute &attribute : element->attributes) {
        if (isCompiled(*element) && holdsCode(*element, attribute)) {
            holders.push_back({attribute.name, attribute.value, attribute.span, piecesOf(*element, attribute, source)});
            for (EmbeddedCode &piece : holders.back().pieces) {
                piece.bindersSeen = depths.of(attribute);
            }
        }
    }
    return holders;
}

NodeScope scopeOpenedBy(const Node &node)
{
    const Element *const element = node.asElement();
    NodeScope scope;
    if (element == nullptr || !isCompiled(*element)) {
        return scope;
    }
    if (const std::optional<ForClause> loop = loopOf(*element)) {
        scope.binders.push_back(aliasesOf(*loop, *element->attribute(Known::VFor)));
    }
    if (const Attribute *const parameters = slotParametersOf(*element)) {
        scope.binders.push_back({CodeForm::SlotParameters, parameters->value, decodedValueOf(*parameters)});
    }
    scope.bindersSeenBeside = Depths(*element).condition;
    scope.startsComponent = element->hasAttribute(Known::InlineTemplate);
    return scope;
}

} // namespace vuescope::vue2
