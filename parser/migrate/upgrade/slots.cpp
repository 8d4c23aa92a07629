#include "parser/migrate/markup_findings.h"
#include "parser/migrate/upgrade/steps.h"

#include <QRegularExpression>
#include <ranges>

namespace vuescope::upgrade {
namespace {

using namespace vue2;

const Attribute *scopeAttributeOf(const Element &element)
{
    return element.attribute(element.isTemplate() && element.hasAttribute(Known::Scope) ? Known::Scope
                                                                                        : Known::SlotScope);
}

const Attribute *targetOf(const Element &element) { return element.anySpelling(Known::Slot); }
bool fillsSlot(const Element &element) { return targetOf(element) != nullptr || scopeAttributeOf(element) != nullptr; }
bool continuesChain(const Element &element)
{
    return !element.hasAttribute(Known::VIf) && element.hasAttribute(Known::VElse, Known::VElseIf);
}

/// `'a-' + b` as a template literal, which can stand in an attribute's name. Empty where nothing can.
QString asArgument(Text expression)
{
    static const QRegularExpression plain(R"(^[\w$.`{}:()-]+$)");
    static const QRegularExpression term(R"(^(?:['"]([\w.:-]*)['"]|([\w$.]+))$)");
    const QString code = toQString(trimmed(expression));
    QString literal;
    for (const QString &part : code.split(u'+')) {
        const QRegularExpressionMatch match = term.match(part.trimmed());
        if (!match.hasMatch() || !(code.contains(u'\'') || code.contains(u'"'))) {
            return code.contains(plain) ? code : QString();
        }
        literal += match.capturedStart(1) >= 0 ? match.captured(1) : "${" + match.captured(2) + u'}';
    }
    return u'`' + literal + u'`';
}

/// What follows `v-slot:`. Empty where the name cannot be written there.
QString slotNameOf(const Element &element, const Template &source)
{
    static const QRegularExpression unwritable(R"([\s"'<>/=\[\]])");
    const Attribute *const target = targetOf(element);
    if (target == nullptr || trimmed(target->value).empty()) {
        return "default";
    }
    const QString name = target->known == Known::Slot ? toQString(target->value) : asArgument(target->value);
    // The browser lowers the case of an attribute's name.
    const bool losesCase = source.host() == Template::Host::BrowserMarkup && name != name.toLower();
    return name.isEmpty() || name.contains(unwritable) || losesCase ? QString()
           : target->known == Known::Slot                           ? name
                                                                    : u'[' + name + u']';
}

bool isWebComponent(const Element &element, const ProjectFacts &facts)
{
    const Options wellKnown{
        .delimiters = {},
        .customElements = QStringList{"ion-*", "sl-*", "mwc-*", "vaadin-*", "paper-*", "amp-*", "ui5-*", "calcite-*"} +
                          facts.webComponents};
    return element.tag.contains(u'-') && wellKnown.isCustomElement(element.tag);
}

/// The children of one component that are rewritten together.
class SlotRewriter {
public:
    SlotRewriter(const FixSite &site, const Element &parent)
        : m_site(site), m_editor(site.editor()), m_siblings(writtenChildrenOf(site.analysis.tree(), parent)),
          m_index(static_cast<size_t>(std::ranges::find(m_siblings, &site.element) - m_siblings.begin())),
          m_name(nameOf(site.element))
    {
    }

    Upgrade run()
    {
        size_t first = m_index;
        size_t last = m_index;
        while (first > 0 && continuesChain(*m_siblings[first])) {
            --first;
        }
        while (last + 1 < m_siblings.size() && continuesChain(*m_siblings[last + 1])) {
            ++last;
        }
        const std::span chain = std::span(m_siblings).subspan(first, last - first + 1);
        const auto isOurs = [this](const Element *each) { return fillsSlot(*each) && nameOf(*each) == m_name; };
        if (!std::ranges::all_of(chain, isOurs)) {
            return rewriteBranches(chain);
        }
        // Of several scoped slots with one name, Vue 2 keeps the last, and it adds up the others.
        auto all = m_siblings | std::views::filter(isOurs) | std::ranges::to<std::vector<const Element *>>();
        if (all.size() == chain.size()) {
            const bool isScoped = scopeAttributeOf(*chain.front()) != nullptr;
            const bool isWhole =
                chain.back()->hasAttribute(Known::VElse) && std::ranges::none_of(chain, &Element::isTemplate);
            return chain.size() > 1 && (isScoped || isWhole) ? rewriteRun(chain) : rewriteBranches(chain);
        }
        const auto gap = std::ranges::adjacent_find(
            all, [this](const Element *a, const Element *b) { return !areNeighbours(*a, *b); });
        if (gap == all.end()) {
            return rewriteRun(all);
        }
        if (std::ranges::any_of(std::span(gap, 2), [](const Element *each) {
                return conditionOf(*each) != nullptr && !each->hasAttribute(Known::VIf);
            })) {
            return none(Case::tr("Several children fill this slot, with other content between them."));
        }
        m_editor.moveAfter(gap[1]->span, gap[0]->span);
        return from(Case::tr("Move it next to the rest of its slot"), m_editor);
    }

private:
    QString nameOf(const Element &element) const { return slotNameOf(element, m_site.source()); }

    bool areNeighbours(const Element &a, const Element &b) const
    {
        static const QRegularExpression blank(R"(\A(?:\s|<!--[\s\S]*?-->)*+\z)");
        return toQString(m_site.source().text({a.span.end, b.span.start})).contains(blank);
    }

    QString directiveFor(const Element &element)
    {
        const Attribute *const scope = scopeAttributeOf(element);
        const Span assignment =
            scope != nullptr && !trimmed(scope->value).empty() ? Span{scope->nameSpan().end, scope->span.end} : Span();
        return m_editor.withAssignment(element.startTag(), m_editor.slotDirective(nameOf(element)), assignment);
    }

    Upgrade finish() { return from(changeTo(m_editor.slotDirective(m_name)), m_editor); }

    /// One `<template>` goes around them all.
    Upgrade rewriteRun(std::span<const Element *const> run)
    {
        const auto scopeText = [](const Element *each) {
            return scopeAttributeOf(*each) != nullptr ? scopeAttributeOf(*each)->value : Text();
        };
        const bool isChain =
            std::ranges::all_of(run.subspan(1), [](const Element *each) { return continuesChain(*each); });
        if (std::ranges::any_of(run, [&](const Element *each) { return scopeText(each) != scopeText(run.front()); }) ||
            (!scopeText(run.front()).empty() && !isChain)) {
            return none(Case::tr("Several scoped slots have this name, and Vue 2 uses only the last."));
        }
        for (const Element *const element : run) {
            removeFrom(*element, {targetOf(*element), scopeAttributeOf(*element)}, m_editor);
        }
        m_editor.wrap({run.front()->span.start, run.back()->span.end}, "template", {directiveFor(*run.front())});
        return finish();
    }

    /// Each gets a `<template>` of its own, which takes over its condition.
    Upgrade rewriteBranches(std::span<const Element *const> chain)
    {
        for (const Element *const element : chain) {
            if (nameOf(*element).isEmpty() || element->hasAttribute(Known::VSlot) || !isClosed(*element)) {
                return cannotSpell();
            }
            rewriteOne(*element, chain.size() > 1);
        }
        return finish();
    }

    /// A slot that is only handed on must not count as given when it is not.
    QString guardFor(const Element &outlet)
    {
        static const QRegularExpression word(R"(^[A-Za-z_]\w*$)");
        const QString name =
            outlet.hasAttribute(Known::Name) ? toQString(outlet.attributeValue(Known::Name)) : "default";
        return m_editor.newAttribute(outlet.startTag(), "v-if",
                                     name.contains(word) ? "$slots." + name : "$slots['" + name + "']");
    }

    void rewriteOne(const Element &element, bool isBranch)
    {
        const Attribute *const target = targetOf(element);
        const Attribute *const scope = scopeAttributeOf(element);
        const Attribute *const loop = element.attribute(Known::VFor);
        const Attribute *const condition = conditionOf(element);
        // A loop makes several slots only if it computes their names, and a scoped slot tests its condition inside.
        const bool liftsLoop = loop != nullptr && nameOf(element).startsWith(u'[');
        const bool liftsCondition = condition != nullptr && (isBranch || (scope == nullptr && loop == nullptr));
        if (element.isTemplate() && (loop == nullptr || liftsLoop) && (condition == nullptr || liftsCondition) &&
            fillsSlot(element) && !(liftsLoop && condition != nullptr)) {
            m_editor.replace((scope != nullptr ? scope : target)->nameSpan(), m_editor.slotDirective(nameOf(element)));
            if (scope != nullptr) {
                removeFrom(element, {target}, m_editor);
            } else {
                m_editor.removeAssignment({target->nameSpan().end, target->span.end});
            }
            return;
        }
        QStringList attributes{directiveFor(element)};
        for (const Attribute *const lifted : {liftsCondition ? condition : nullptr, liftsLoop ? loop : nullptr}) {
            if (lifted != nullptr) {
                attributes.prepend(m_editor.copyOf(lifted->span));
            }
        }
        if (element.isSlot() && element.children.empty() && condition == nullptr && loop == nullptr &&
            scope == nullptr && !element.binds(Known::Name)) {
            attributes.prepend(guardFor(element));
        }
        if (m_site.source().isPug()) {
            std::ranges::reverse(attributes);
        }
        removeFrom(element, {target, scope, liftsCondition ? condition : nullptr, liftsLoop ? loop : nullptr},
                   m_editor);
        m_editor.wrap(element.span, "template", attributes);
    }

    const FixSite &m_site;
    SourceEditor m_editor;
    std::vector<const Element *> m_siblings;
    size_t m_index;
    QString m_name;
};

/// Vue 2 looks through a `<template v-if>` for slots, and Vue 3 does not. The `<template>` takes over the slot, or
/// else its children take over the condition.
Upgrade liftOutOf(const Element &holder, const FixSite &site)
{
    const std::vector<const Element *> children = writtenChildrenOf(site.analysis.tree(), holder);
    const Attribute *const target = targetOf(site.element);
    const Attribute *const scope = scopeAttributeOf(site.element);
    const bool hasText = std::ranges::any_of(holder.children, [](const Node *child) {
        return child->asText() != nullptr && !trimmed(child->asText()->text).empty();
    });
    const auto isAlike = [&](const Element *each) {
        return targetOf(*each) != nullptr && target != nullptr && targetOf(*each)->value == target->value &&
               scopeAttributeOf(*each) == nullptr;
    };
    SourceEditor editor = site.editor();
    if (holder.attributes.empty()) {
        editor.unwrap(holder.span, contentOf(holder));
        return from(removal("<template>"), editor);
    }
    if (!hasText && (children.size() == 1 || std::ranges::all_of(children, isAlike))) {
        QStringList moved;
        for (const Attribute *const attribute : {target, scope}) {
            if (attribute != nullptr) {
                moved << editor.copyOf(attribute->span);
            }
        }
        editor.insertAttribute(holder.startTag(), holder.attributes.front().span, moved.join(u' '));
        std::ranges::for_each(children, [&](const Element *child) {
            removeFrom(*child, {targetOf(*child), scopeAttributeOf(*child)}, editor);
        });
        return from(Case::tr("Move the slot to the `<template>` around it"), editor);
    }
    return none(Case::tr("It shares a `<template>` with other content, which Vue 3 would put into the default slot."));
}

} // namespace

Upgrade convertSlot(const Case &at, const FixSite &site)
{
    const Tree &tree = site.analysis.tree();
    const Element *const parent = tree.writtenParentOf(site.element);
    const Element *receiver = parent;
    while (receiver != nullptr && receiver->isTemplate() && !fillsSlot(*receiver) &&
           !receiver->hasAttribute(Known::VSlot)) {
        receiver = tree.writtenParentOf(*receiver);
    }
    if (receiver != nullptr && isWebComponent(*receiver, at.facts)) {
        return none(Case::tr("`<%1>` is a web component, which keeps the `slot` attribute.").arg(receiver->tag));
    }
    if (receiver != nullptr && receiver->isTemplate()) {
        return none(Case::tr("It stands within another slot, which must be mended first."));
    }
    if (receiver == nullptr || (receiver->traits.isReserved() && receiver->anySpelling(Known::Is) == nullptr) ||
        receiver->isSlot() || isWrapper(*receiver) || isNamed(*receiver, u"transition-group")) {
        return none(Case::tr("Its parent is no component with slots, so it may be meant for a web component."));
    }
    if (slotNameOf(site.element, site.source()).isEmpty()) {
        return none(Case::tr("The slot's name cannot stand in an attribute's name. Compute it in the script."));
    }
    return receiver != parent ? liftOutOf(*parent, site) : SlotRewriter(site, *parent).run();
}

} // namespace vuescope::upgrade
