#include "parser/vue3/describe/summary.h"

#include "parser/text/sentence.h"

#include <QCoreApplication>

namespace vuescope::vue3 {
namespace {

using Style = Summary::Style;

constexpr size_t mostPieces = 12;

// In the order of patchFlagNames.
constexpr const char *patchFlagReasons[] = {
    QT_TRANSLATE_NOOP("Badge", "its only content is text that can change."),
    QT_TRANSLATE_NOOP("Badge", "its class is bound."),
    QT_TRANSLATE_NOOP("Badge", "its style is bound."),
    QT_TRANSLATE_NOOP("Badge", "some props are bound, and an update compares only those."),
    QT_TRANSLATE_NOOP("Badge", "the names of its props can change, so an update compares them all."),
    QT_TRANSLATE_NOOP("Badge", "it has a listener or a property that server-rendered HTML cannot carry."),
    QT_TRANSLATE_NOOP("Badge", "its children never change their order."),
    QT_TRANSLATE_NOOP("Badge", "its children are matched by key."),
    QT_TRANSLATE_NOOP("Badge", "its children have no key, and are matched by position."),
    QT_TRANSLATE_NOOP("Badge", "a ref, a directive or a hook has to see each update."),
    QT_TRANSLATE_NOOP("Badge",
                      "its slots depend on a condition, a loop or an outer variable, so it updates with its parent."),
    QT_TRANSLATE_NOOP("Badge", "only comments make it a fragment."),
};
static_assert(std::size(patchFlagReasons) == std::size(patchFlagNames));

struct Badge {
    QString word;
    Style style;
    const char *reason;
};

const VNode *vnodeOf(const ShownNode &shown)
{
    if (const Element *const element = shown.element()) {
        return element->vnode;
    }
    return shown.item != nullptr && shown.item->code != nullptr ? shown.item->code->as<VNode>() : nullptr;
}

std::vector<Badge> badgesOf(const ShownNode &shown)
{
    std::vector<Badge> badges;
    if (shown.element() != nullptr && shown.element()->isStringified) {
        return {
            {"stringified", Style::Tag,
             QT_TRANSLATE_NOOP("Badge", "it is in a long run of static content, which becomes one string of HTML.")}};
    }
    if (shown.item != nullptr && shown.item->isStatic) {
        badges.push_back(
            {"cached", Style::Tag, QT_TRANSLATE_NOOP("Badge", "nothing in it can change, so it is created once.")});
    }
    const VNode *const vnode = vnodeOf(shown);
    if (vnode != nullptr && vnode->isBlock) {
        badges.push_back(
            {"block", Style::Directive,
             QT_TRANSLATE_NOOP(
                 "Badge",
                 "it is a root, or can be replaced as a whole, so it keeps its own list of what can change inside.")});
    }
    for (size_t bit = 0; vnode != nullptr && vnode->patchFlags > 0 && bit < std::size(patchFlagNames); ++bit) {
        if ((static_cast<unsigned>(vnode->patchFlags) >> bit & 1U) != 0) {
            badges.push_back({toQString(patchFlagNames[bit]), Style::Attribute, patchFlagReasons[bit]});
        }
    }
    return badges;
}

void addDirective(Summary &summary, const Attribute &attribute)
{
    summary.pieces.push_back({u' ' + excerpt(attribute.name), Style::Directive});
    if (!attribute.value.empty()) {
        summary.pieces.push_back({u' ' + excerpt(attribute.value, 48), Style::Expression});
    }
}

void addAttributes(Summary &summary, const Element &element, bool isTransformed)
{
    constexpr unsigned structural = conditionBits | bitOf(DirectiveKind::For) | bitOf(DirectiveKind::Slot) |
                                    bitOf(DirectiveKind::Model) | bitOf(DirectiveKind::Once) |
                                    bitOf(DirectiveKind::Memo);
    Text classes;
    for (const Attribute &attribute : element.attributes) {
        const Directive *const directive = attribute.directive;
        const bool isShown = directive != nullptr && (bitOf(directive->kind) & structural) != 0 &&
                             !(isTransformed && directive->isTaken);
        const bool names = attribute.name == u"is" || attribute.name == u":is" ||
                           (element.tagType == TagType::Slot && attribute.name == u"name");
        if ((isShown || names) && summary.pieces.size() < mostPieces) {
            addDirective(summary, attribute);
        }
        classes = attribute.name == u"class" ? attribute.value : classes;
    }
    if (!classes.empty()) {
        summary.pieces.push_back({" ." + excerpt(classes, 40).replace(u' ', u'.'), Style::Faint});
    }
}

QStringList outcomeOf(const Attribute &attribute)
{
    QStringList became;
    for (const Snippet *const key : attribute.became) {
        if (key != nullptr) {
            became << (key->isLiteral() ? "props." + excerpt(key->text) : "props[" + excerpt(key->text) + u']');
        }
    }
    const Directive *const directive = attribute.directive;
    if (directive != nullptr && directive->runsLater) {
        became << "directives";
    } else if (directive != nullptr && directive->isTaken) {
        became << (directive->kind == DirectiveKind::For ? "FOR" : "IF_BRANCH");
    } else if (directive != nullptr && directive->kind == DirectiveKind::Slot) {
        became << "slots";
    }
    return became;
}

} // namespace

QString shortName(const ShownNode &shown)
{
    switch (shown.type) {
    case NodeType::Root: return "ROOT";
    case NodeType::Element: return u'<' + excerpt(shown.element()->tag) + u'>';
    case NodeType::Characters: return "#text";
    case NodeType::Comment: return "#comment";
    case NodeType::Interpolation: return "{{ }}";
    case NodeType::Compound: return "COMPOUND_EXPRESSION";
    case NodeType::If: return "IF";
    case NodeType::Branch: return "IF_BRANCH";
    case NodeType::For: return "FOR";
    case NodeType::TextCall: return "TEXT_CALL";
    }
    return {};
}

Summary summarize(const ShownNode &shown)
{
    Summary summary;
    if (shown.type == NodeType::Characters) {
        summary.pieces.push_back({u'"' + withVisibleSpace(shown.leaf().content) + u'"',
                                  shown.leaf().isBlank ? Style::Faint : Style::Literal});
    } else if (shown.type == NodeType::Comment) {
        summary.pieces.push_back({"<!--" + withVisibleSpace(shown.leaf().content) + "-->", Style::Comment});
    } else if (shown.type == NodeType::Interpolation) {
        summary.pieces.push_back({"{{ " + excerpt(shown.leaf().content) + " }}", Style::Expression});
    } else {
        summary.pieces.push_back({shortName(shown), shown.element() != nullptr ? Style::Tag : Style::Faint});
    }
    if (const Element *const element = shown.element()) {
        addAttributes(summary, *element, shown.isTransformed);
    } else if (shown.isMade() && shown.item->directive != nullptr) {
        addDirective(summary, *shown.item->directive);
    }
    for (Badge &badge : badgesOf(shown)) {
        summary.badges.push_back({std::move(badge.word), badge.style});
    }
    return summary;
}

QString explainBadges(const ShownNode &shown)
{
    QStringList lines;
    for (const Badge &badge : badgesOf(shown)) {
        lines << badge.word + ": " + QCoreApplication::translate("Badge", badge.reason);
    }
    return lines.join(u'\n');
}

std::vector<AttributeFate> attributeFates(const Element &element)
{
    std::vector<AttributeFate> fates;
    fates.reserve(element.attributes.size());
    for (const Attribute &attribute : element.attributes) {
        fates.push_back(
            {toQString(attribute.name), toQString(attribute.value), attribute.span, 1, outcomeOf(attribute)});
    }
    return fates;
}

} // namespace vuescope::vue3
