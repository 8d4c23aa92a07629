#include "parser/vue2/describe/summary.h"

#include "parser/text/sentence.h"
#include "parser/vue2/describe/fields.h"

#include <QCoreApplication>

namespace vuescope::vue2 {
namespace {

using Style = Summary::Style;

constexpr size_t mostPieces = 12;

void addDirective(Summary &summary, Text name, Text expression)
{
    summary.pieces.push_back({u' ' + excerpt(name), Style::Directive});
    if (!expression.empty()) {
        summary.pieces.push_back({u' ' + excerpt(expression, 48), Style::Expression});
    }
}

/// The attributes that shape the tree, which a row shows with their values.
bool isStructural(const Element &element, const Attribute &attribute)
{
    constexpr Known names[] = {Known::VFor,  Known::VIf,       Known::VElseIf, Known::VElse, Known::VSlot,
                               Known::Scope, Known::SlotScope, Known::VPre,    Known::VOnce, Known::VModel};
    const bool qualifiedModel = attribute.name.starts_with(u"v-model.") || attribute.name.starts_with(u"v-model:");
    return std::ranges::contains(names, attribute.known) || qualifiedModel || attribute.spells(Known::Slot) ||
           attribute.spells(Known::Is) || (element.isSlot() && &attribute == element.anySpelling(Known::Name));
}

void addBadges(const Element &element, Summary &summary)
{
    const std::tuple<bool, const char *, Style> badges[] = {
        {element.has(FactKind::If), "if", Style::Directive},
        {element.has(FactKind::ElseIf), "else-if", Style::Directive},
        {element.has(FactKind::Else), "else", Style::Directive},
        {element.has(FactKind::For), "for", Style::Attribute},
        {element.isSlot() || element.has(FactKind::SlotTarget) || element.isSet(FactKind::SlotScope), "slot",
         Style::Expression},
        {element.staticRoot, "static root", Style::Tag},
        {element.isStatic() && !element.staticRoot, "static", Style::Tag}};
    for (const auto &[applies, word, style] : badges) {
        if (applies) {
            summary.badges.push_back({word, style});
        }
    }
}

Summary summarizeElement(const Element &element)
{
    Summary summary{{{shortName(element), Style::Tag}}, {}};
    if (element.provenance == Element::Provenance::SlotContainer && element.has(FactKind::SlotTarget)) {
        const Attribute &directive = *element.fact(FactKind::SlotTarget)->source;
        addDirective(summary, directive.name, directive.value);
    }
    for (const Attribute &attribute : element.attributes) {
        if ((isStructural(element, attribute) || attribute.synthetic) && summary.pieces.size() < mostPieces) {
            addDirective(summary, attribute.name, attribute.value);
        }
    }
    if (const Text classes = trimmed(element.attributeValue(Known::Class)); !classes.empty()) {
        summary.pieces.push_back({" ." + excerpt(classes, 40).replace(u' ', u'.'), Style::Faint});
    }
    addBadges(element, summary);
    return summary;
}

Summary summarizeText(const TextNode &node)
{
    if (node.isComment) {
        return {{{"<!--" + withVisibleSpace(node.text) + "-->", Style::Comment}}, {}};
    }
    if (node.tokens.empty()) {
        return {
            {{u'"' + withVisibleSpace(node.text) + u'"', trimmed(node.text).empty() ? Style::Faint : Style::Literal}},
            {}};
    }
    Summary summary;
    for (const TextToken &token : std::span(node.tokens).first(std::min(node.tokens.size(), mostPieces))) {
        if (token.binding) {
            summary.pieces.push_back({"{{ " + excerpt(token.text) + " }}", Style::Expression});
        } else {
            summary.pieces.push_back(
                {withVisibleSpace(token.text, 30), trimmed(token.text).empty() ? Style::Faint : Style::Literal});
        }
    }
    return summary;
}

} // namespace

Summary summarize(const Node &node)
{
    return node.asElement() != nullptr ? summarizeElement(*node.asElement()) : summarizeText(*node.asText());
}

QString shortName(const Node &node)
{
    if (const Element *const element = node.asElement()) {
        return u'<' + excerpt(element->tag) + u'>';
    }
    return node.type == NodeType::Expression ? "{{ }}" : node.asText()->isComment ? "#comment" : "#text";
}

QString staticVerdictOn(const Node &node)
{
    if (node.asElement() != nullptr && node.asElement()->staticRoot) {
        return QCoreApplication::translate("Staticness",
                                           "Static root: rendered once by a function of its own, and then reused.");
    }
    const QString verdict = node.staticness == Staticness::NotVisited
                                ? QCoreApplication::translate("Staticness", "Not marked: %1.")
                            : node.isStatic() ? QCoreApplication::translate("Staticness", "Static: %1.")
                                              : QCoreApplication::translate("Staticness", "Not static: %1.");
    return verdict.arg(reasonText(node.staticness));
}

std::vector<AttributeFate> attributeFates(const Element &element)
{
    std::vector<AttributeFate> fates;
    for (const Attribute &attribute : element.attributes) {
        // In the order of attributeMaps.
        const unsigned holders = (attribute.listed ? 1U : 0U) | (attribute.mapped ? 2U : 0U) |
                                 (attribute.mapped && element.hasVueRange ? 4U : 0U);
        fates.push_back({toQString(attribute.name), toQString(attribute.value), attribute.span, holders});
    }
    const auto note = [&](const Attribute *source, Text field, Text entry) {
        if (std::less_equal()(element.attributes.begin(), source) && std::less()(source, element.attributes.end())) {
            fates[static_cast<size_t>(source - element.attributes.begin())].became
                << toQString(field) + (entry.empty() ? QString() : u'.' + excerpt(entry));
        }
    };
    for (const Fact &fact : element.facts) {
        note(fact.source, fieldName(fact.kind), fact.name);
    }
    for (const ScopedSlot &slot : element.scopedSlots) {
        if (slot.content->provenance == Element::Provenance::SlotContainer) {
            note(slot.content->fact(FactKind::SlotTarget)->source, u"scopedSlots", {});
        }
    }
    return fates;
}

} // namespace vuescope::vue2
