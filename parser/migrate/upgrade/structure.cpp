#include "parser/migrate/markup_findings.h"
#include "parser/migrate/upgrade/steps.h"
#include "parser/text/javascript.h"

namespace vuescope::upgrade {
namespace {

using namespace vue2;

/// `exact-path` for `:exactPath`.
QString propNameOf(const Attribute &attribute)
{
    return hyphenated(attribute.name.starts_with(u':')         ? attribute.name.substr(1)
                      : attribute.name.starts_with(u"v-bind:") ? attribute.name.substr(7)
                                                               : attribute.name);
}

/// The attributes that say whether and where the element stands, and so belong to what takes its place.
bool placesElement(const Attribute &attribute)
{
    return attribute.spells(Known::Slot) || (attribute.known >= Known::VFor && attribute.known <= Known::VElse);
}

} // namespace

Upgrade moveLoopOut(const Case & /*at*/, const FixSite &site)
{
    const Element &element = site.element;
    if (element.hasAttribute(Known::VSlot, Known::SlotScope) || element.anySpelling(Known::Slot) != nullptr) {
        return none(Case::tr("It fills a slot, which must be mended first."));
    }
    // Its later branches are tested for each item too.
    const Element &last = element.ifConditions.empty() ? element : *element.ifConditions.back().block;
    const Attribute *const loop = element.attribute(Known::VFor);
    const Attribute *const key = element.binds(Known::Key) ? element.anySpelling(Known::Key) : nullptr;
    SourceEditor editor = site.editor();
    QStringList attributes{editor.copyOf(loop->span)};
    if (key != nullptr) {
        attributes << editor.copyOf(key->span);
    }
    removeFrom(element, {loop, key}, editor);
    editor.wrap({element.span.start, last.span.end}, "template", attributes);
    return isClosed(element) && isClosed(last) ? from(Case::tr("Move `v-for` to a `<template>`"), editor)
                                               : cannotSpell();
}

Upgrade moveKeyUp(const Case & /*at*/, const FixSite &site)
{
    const Element &loop = *site.analysis.tree().writtenParentOf(site.element);
    SourceEditor editor = site.editor();
    bool hasKey = loop.anySpelling(Known::Key) != nullptr;
    for (const Element *const child : writtenChildrenOf(site.analysis.tree(), loop)) {
        const Attribute *const key = conditionOf(*child) == nullptr && !child->hasAttribute(Known::VFor)
                                         ? child->anySpelling(Known::Key)
                                         : nullptr;
        if (key != nullptr && key->isDirective() && !std::exchange(hasKey, true)) {
            editor.addAttribute(loop.startTag(), loop.attribute(Known::VFor)->span, toQString(key->name),
                                toQString(key->value));
        }
        removeFrom(*child, {key}, editor);
    }
    return from(Case::tr("Move the key to the `<template>`"), editor);
}

Upgrade dropAttribute(const Case & /*at*/, const FixSite &site)
{
    SourceEditor editor = site.editor();
    removeFrom(site.element, {site.attribute}, editor);
    return from(removal(toQString(site.attribute->name)), editor);
}

Upgrade useComponentTag(const Case & /*at*/, const FixSite &site)
{
    const Element &element = site.element;
    SourceEditor editor = site.editor();
    // The browser would move a `<component>` out of a table or a list of options.
    if (site.source().host() == Template::Host::BrowserMarkup && !site.attribute->isDirective()) {
        editor.surround("vue:", site.attribute->valueSpan, {});
        return from(changeTo("is=\"vue:" + toQString(site.attribute->value) + u'"'), editor);
    }
    if (element.traits.is(TagTraits::Void) || !isClosed(element) ||
        (site.source().host() == Template::Host::BrowserMarkup && element.traits.isReserved())) {
        return cannotSpell();
    }
    editor.renameTag(element.span, contentOf(element), element.tag, "component");
    return from(changeTo("<component>"), editor);
}

Upgrade unwrapTemplate(const Case & /*at*/, const FixSite &site)
{
    if (!isClosed(site.element) || std::ranges::any_of(site.element.attributes, [](const Attribute &each) {
            return each.known == Known::VOnce;
        })) {
        return cannotSpell();
    }
    // Vue 2 renders none of its attributes.
    SourceEditor editor = site.editor();
    editor.unwrap(site.element.span, contentOf(site.element));
    return from(removal("<template>"), editor);
}

Upgrade keepSpace(const Case & /*at*/, const FixSite &site)
{
    const ArenaList<Node *> &siblings = site.analysis.tree().writtenParentOf(site.element)->children;
    const Node *const *const next = std::ranges::lower_bound(siblings, site.element.span.start, {},
                                                             [](const Node *node) { return node->span.start; });
    const std::optional<Delimiters> &own = site.analysis.options.delimiters;
    const QString space = (own ? own->open : "{{") + " ' ' " + (own ? own->close : "}}");
    SourceEditor editor = site.editor();
    editor.append({next[-1]->span.start - 1, next[-1]->span.start}, space);
    return from(FixSite::tr("Add `%1`").arg(space), editor);
}

Upgrade turnRouterViewInsideOut(const Case & /*at*/, const FixSite &site)
{
    const Tree &tree = site.analysis.tree();
    const Element &view = site.element;
    const Element *outermost = &view;
    for (const Element *outer = nullptr; (outer = tree.writtenParentOf(*outermost)) != nullptr && isWrapper(*outer);
         outermost = outer) {
        if (writtenChildrenOf(tree, *outer).size() > 1 || std::ranges::any_of(outer->attributes, placesElement)) {
            return none(Case::tr("The wrapper has other children, or a condition of its own."));
        }
    }
    if (!view.children.empty() || view.hasAttribute(Known::VSlot, Known::VFor) || !isClosed(view)) {
        return cannotSpell();
    }
    SourceEditor editor = site.editor();
    QStringList attributes;
    std::vector<const Attribute *> moved;
    for (const Attribute &attribute : view.attributes) {
        if (propNameOf(attribute) == u"name") {
            attributes << editor.copyOf(attribute.span);
            moved.push_back(&attribute);
        }
    }
    attributes << editor.newAttribute(view.startTag(), "v-slot", "{ Component }");
    const auto *const kept = std::ranges::find_if(
        view.attributes, [&](const Attribute &each) { return !std::ranges::contains(moved, &each); });
    if (moved.empty()) {
        // The tag's name is replaced too, and two edits must not meet there.
        kept != view.attributes.end() ? editor.insertAttribute(view.startTag(), kept->span,
                                                               editor.newAttribute(view.startTag(), ":is", "Component"))
                                      : editor.appendToName(view.startTag(), site.source().spanOf(view.tag),
                                                            editor.newAttribute(view.startTag(), ":is", "Component"));
    } else {
        editor.replaceAttribute(moved.front()->span, editor.newAttribute(view.startTag(), ":is", "Component"));
    }
    editor.renameTag(view.span, contentOf(view), view.tag, "component");
    editor.wrap(outermost->span, toQString(view.tag), attributes);
    return from(Case::tr("Put the wrapper inside `<router-view>`"), editor);
}

Upgrade useCustomLink(const Case & /*at*/, const FixSite &site)
{
    const Element &link = site.element;
    SourceEditor editor = site.editor();
    if (site.attribute->name == u"tag" && site.attribute->value == u"a") {
        removeFrom(link, {site.attribute}, editor);
        return from(removal("tag"), editor);
    }
    const auto has = [&](QStringView name) { return std::ranges::contains(link.attributes, name, propNameOf); };
    // With an `<a>` within, that gets the address and the listener.
    if (site.attribute->name != u"tag" || link.hasAttribute(Known::VSlot, Known::VBind) || link.binds(Known::Class) ||
        has(u"event") || has(u"append") || has(u"exact-active-class") || link.hasAttribute(Known::SlotScope) ||
        site.source().text(contentOf(link)).contains(u"<a") || !isClosed(link) ||
        std::ranges::any_of(link.attributes, [](const Attribute &each) {
            return each.name.starts_with(u"@click") || each.name == u":active-class";
        })) {
        return none(Case::tr("The link's classes, events or content need a choice of yours."));
    }
    QStringList attributes;
    std::vector<const Attribute *> moved;
    QString activeClass = "router-link-active";
    for (const Attribute &attribute : link.attributes) {
        const QString name = propNameOf(attribute);
        const bool isLinks = name == u"to" || name == u"replace" || name == u"key" || placesElement(attribute);
        if (isLinks) {
            attributes << editor.copyOf(attribute.span);
        }
        if (isLinks || name == u"exact" || name == u"active-class") {
            moved.push_back(&attribute);
        }
        activeClass = name == u"active-class" ? toQString(attribute.value) : activeClass;
    }
    attributes << "custom"
               << editor.newAttribute(link.startTag(), "v-slot",
                                      has(u"exact") ? "{ navigate, isExactActive }"
                                                    : "{ navigate, isActive, isExactActive }");
    const QString classes = "{ '" + activeClass + "': " + (has(u"exact") ? "isExactActive" : "isActive") +
                            ", 'router-link-exact-active': isExactActive }";
    removeFrom(link, moved, editor);
    editor.replaceAttribute(site.attribute->span, editor.newAttribute(link.startTag(), ":class", classes) + u' ' +
                                                      editor.newAttribute(link.startTag(), "@click", "navigate"));
    editor.renameTag(link.span, contentOf(link), link.tag, toQString(site.attribute->value));
    editor.wrap(link.span, toQString(link.tag), attributes);
    return from(changeTo("custom"), editor);
}

} // namespace vuescope::upgrade
