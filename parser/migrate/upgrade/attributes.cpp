#include "parser/js/parse.h"
#include "parser/migrate/component_findings.h"
#include "parser/migrate/upgrade/steps.h"
#include "parser/text/javascript.h"
#include "parser/vue2/tree/context.h"
#include "parser/vue2/tree/directive_name.h"

namespace vuescope::upgrade {
namespace {

using namespace vue2;

/// With its dot.
Span modifierSpan(const FixSite &site, Text modifier)
{
    const Span span = site.source().spanOf(modifier);
    return {span.start - 1, span.end};
}

Text modifierAt(const DirectiveName &directive, QStringView name)
{
    return *std::ranges::find(directive.modifiers, name, [](Text each) { return QStringView(each); });
}

bool listensTo(const FixSite &site, QStringView event, bool natively)
{
    Arena arena;
    return std::ranges::any_of(site.element.attributes, [&](const Attribute &other) {
        const std::optional<DirectiveName> name = &other != site.attribute && other.isDirective()
                                                      ? std::optional(DirectiveName(other.name, arena))
                                                      : std::nullopt;
        return name && name->kind == DirectiveName::Kind::On && name->has(u"native") == natively &&
               camelized(*name->argument) == camelized(viewOf(event.toString()));
    });
}

bool isPlainElement(const Element &element)
{
    return element.traits.isReserved() && element.anySpelling(Known::Is) == nullptr;
}

} // namespace

Upgrade convertSync(const Case &at, const FixSite &site)
{
    Arena arena;
    const Attribute &attribute = *site.attribute;
    const DirectiveName directive(attribute.name, arena);
    SourceEditor editor = site.editor();
    if (!directive.argument || directive.dynamic || directive.modifiers.size() > 1) {
        return none(Case::tr("`v-model` needs each prop by its name, with no other modifier."));
    }
    const QString prop = toQString(*directive.argument);
    const QString target = toQString(trimmed(attribute.value));
    if (isPlainElement(site.element) || site.element.isSlot()) {
        editor.replace(modifierSpan(site, directive.modifiers[0]), {});
        return from(removal(".sync"), editor);
    }
    // Vue 3 refuses `v-model` on a prop or on a variable of the template.
    const bool isOwn = std::ranges::any_of(at.component->uses, [&](const MemberUse &use) {
        return at.finding.range.covers(use.rangeOf(use.name->range));
    });
    const Member *const member = at.component->member(target);
    if (js::isPlainIdentifier(viewOf(target)) &&
        (!isOwn || (member != nullptr && member->sort == Member::Sort::Prop))) {
        return none(
            Case::tr("`%1` is a prop or a variable of the template, which Vue 3 lets nothing assign.").arg(target));
    }
    editor.replace(attribute.nameSpan(), "v-model:" + prop);
    return from(changeTo("v-model:" + prop), editor);
}

Upgrade dropNative(const Case &at, const FixSite &site)
{
    Arena arena;
    const DirectiveName directive(site.attribute->name, arena);
    const QString event = toQString(directive.argument.value_or(Text()));
    if (isPlainElement(site.element)) {
        return none(Case::tr("On an element Vue 2 ignores this listener, and without `.native` it would run."));
    }
    if (listensTo(site, event, false) || at.facts.eventsByTag.value(toQString(site.element.tag)).contains(event)) {
        return none(
            Case::tr("The component has a `%1` event of its own, which this listener would get instead.").arg(event));
    }
    SourceEditor editor = site.editor();
    editor.replace(modifierSpan(site, modifierAt(directive, u"native")), {});
    return from(removal(".native"), editor);
}

Upgrade testKeyCode(const Case &at, const FixSite &site)
{
    Arena arena;
    const Attribute &attribute = *site.attribute;
    const DirectiveName directive(attribute.name, arena);
    const js::Tree tree = js::parse(attribute.value, {.goal = js::Goal::Expression}, arena);
    const bool isAlone = std::ranges::all_of(directive.modifiers, [&](Text each) {
        return each == u"native" || at.finding.arguments[0] == QStringView(each);
    });
    if (!isAlone || tree.error || listensTo(site, directive.argument.value_or(Text()), directive.has(u"native"))) {
        return none(Case::tr("No name means this key alone, and other modifiers or listeners depend on the test."));
    }
    const js::Node &handler = *tree.root->firstChild;
    const bool isPath = handler.is(js::Kind::Identifier) || handler.is(js::Kind::MemberExpression);
    const bool isFunction = handler.is(js::Kind::ArrowFunctionExpression) || handler.is(js::Kind::FunctionExpression);
    const bool isBare = isPath || handler.is(js::Kind::CallExpression);
    const QString test = "$event.keyCode === " + at.finding.arguments[0];
    SourceEditor editor = site.editor();
    editor.replace(modifierSpan(site, modifierAt(directive, at.finding.arguments[0])), {});
    editor.surround(test + " && " + (isBare ? "" : "("),
                    locatorFor(site.source(), attribute).locate(trimmed(attribute.value)),
                    (isBare ? "" : ")") + QString(isPath || isFunction ? "($event)" : ""));
    return from(changeTo(test), editor);
}

Upgrade renameAttribute(const Case &at, const FixSite &site)
{
    const QString &old = at.finding.arguments[0];
    const bool isHook = at.finding.code == Code::HookEvent;
    if (old.isEmpty()) {
        return none(Case::tr("Vue 3 has no event for this hook."));
    }
    Arena arena;
    const Text written =
        site.attribute->isDirective() ? *DirectiveName(site.attribute->name, arena).argument : site.attribute->name;
    const QString name = isHook               ? "vue:" + old
                         : old.contains(u'-') ? at.finding.arguments[1]
                                              : camelized(viewOf(at.finding.arguments[1]));
    if (!isViewInto(written, site.attribute->name)) {
        return cannotSpell();
    }
    SourceEditor editor = site.editor();
    editor.replace(site.source().spanOf(written), name);
    return from(changeTo(name), editor);
}

Upgrade moveObjectForward(const Case & /*at*/, const FixSite &site)
{
    const Attribute *const object = site.element.attribute(Known::VBind);
    SourceEditor editor = site.editor();
    // In Pug, a class or an id may be written in front of the parentheses.
    if (site.source().isPug() && editor.copyOf(site.attribute->span).startsWith(u'#')) {
        return cannotSpell();
    }
    removeFrom(site.element, {object}, editor);
    editor.insertAttribute(site.element.startTag(), site.attribute->span, editor.copyOf(object->span));
    return from(Case::tr("Move `v-bind` to the front"), editor);
}

Upgrade giveNullForFalse(const Case &at, const FixSite &site)
{
    Arena arena;
    const Text code = site.attribute->value;
    const js::Node &part =
        *sourceOfFalse(*EmbeddedCode{.code = code}.parse(arena).root->firstChild, site.attribute->name, *at.component);
    const ValueLocator locator = locatorFor(site.source(), *site.attribute);
    const Span span = locator.locate(textIn(code, part.range));
    SourceEditor editor = site.editor();
    if (part.is(js::Kind::Literal)) {
        editor.replace(span, "null");
    } else if (part.is(js::Kind::LogicalExpression) &&
               sourceOfFalse(*part.child(js::Role::Right), site.attribute->name, *at.component) == nullptr) {
        // What stands on the right may well be 0 or an empty string, which must stay.
        const bool isWhole = part.role == js::Role::Expression || part.has(js::Node::Parenthesized);
        const Span sign =
            locator.locate(code.substr(code.find(u"&&", static_cast<size_t>(part.firstChild->range.end)), 2));
        if (!isWhole) {
            editor.surround("(", {span.start, span.start + 1}, {});
        }
        editor.replace(sign, "?");
        editor.surround({}, {span.end - 1, span.end}, isWhole ? " : null" : " : null)");
    } else {
        editor.surround({}, {span.end - 1, span.end}, " || null");
    }
    return from(Case::tr("Give `null` in the place of `false`"), editor);
}

Upgrade passOnListeners(const Case &at, const FixSite &site)
{
    if (site.attribute == nullptr || site.attribute->name != u"v-on" ||
        trimmed(site.attribute->value) != u"$listeners") {
        return rewriteMember(at);
    }
    if (at.component->option(u"emits") != nullptr ||
        std::ranges::any_of(at.component->uses, [](const MemberUse &use) { return use.name->text == u"$emit"; })) {
        return none(Case::tr("Vue 3 does not hand on the listeners for the events that the component emits itself."));
    }
    const js::Node *const option = at.component->option(u"inheritAttrs");
    const bool inherits = option == nullptr || option->child(js::Role::Value)->text != u"false";
    const bool isRoot = site.element.writtenParent < 0;
    const bool bindsAttributes = trimmed(site.element.attributeValue(Known::VBind)) == u"$attrs";
    // Vue 3 gives the listeners to whatever gets the attributes, and that must be this element alone.
    if (inherits ? !isRoot : !bindsAttributes) {
        return none(
            Case::tr("Vue 3 hands on listeners together with attributes, and here those go to another element."));
    }
    SourceEditor editor = site.editor();
    removeFrom(site.element,
               {site.attribute, inherits && bindsAttributes ? site.element.attribute(Known::VBind) : nullptr}, editor);
    return from(removal("v-on=\"$listeners\""), editor);
}

} // namespace vuescope::upgrade
