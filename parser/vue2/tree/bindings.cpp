#include "parser/text/javascript.h"
#include "parser/vue2/tree/assignment.h"
#include "parser/vue2/tree/directive_name.h"
#include "parser/vue2/tree/processing.h"

namespace vuescope::vue2 {
namespace {

/// Whether the value only takes effect as a DOM property, and not as an attribute.
bool needsProperty(const Element &element, Text name)
{
    if (element.has(FactKind::Component) || !element.traits.is(TagTraits::Html)) {
        return false;
    }
    if (name == u"value"sv) {
        return element.traits.is(TagTraits::HasValueProperty) && element.attributeValue(Known::Type) != u"button";
    }
    return (name == u"selected"sv && element.tag == u"option") || (name == u"checked"sv && element.tag == u"input") ||
           (name == u"muted"sv && element.tag == u"video");
}

/// Turns one attribute that no earlier pass took into attrs, props, events or directives.
class AttributeBinder {
public:
    AttributeBinder(ElementEditor &editor, const Attribute &attribute)
        : m_editor(editor), m_context(editor.context), m_element(editor.element), m_attribute(attribute)
    {
    }

    void run()
    {
        if (!m_attribute.isDirective()) {
            bindStatic();
            return;
        }
        m_element.hasBindings = true;
        const DirectiveName directive(m_attribute.name, m_context.arena);
        for (const Text modifier : directive.modifiers) {
            if (directive.kind == DirectiveName::Kind::On || modifier == u"__proto__") {
                m_editor.checkForPrototypeName(m_attribute, modifier);
            }
        }
        switch (directive.kind) {
        case DirectiveName::Kind::Bind: bindExpression(directive); break;
        case DirectiveName::Kind::On: bindListener(directive); break;
        case DirectiveName::Kind::Other: bindDirective(directive); break;
        }
    }

private:
    [[gnu::always_inline]] void add(Note note, Fact fact)
    {
        fact.source = &m_attribute;
        m_editor.add(fact);
        m_context.step(note, &m_element, m_attribute.span, m_attribute.name, fact.name);
    }

    Text keep(const QString &text) const { return m_context.arena.keep(viewOf(text)); }

    [[gnu::noinline]] Qualifiers *qualifiersOf(const DirectiveName &directive) const
    {
        auto *const qualifiers = m_context.arena.create<Qualifiers>();
        qualifiers->hasModifiers = !directive.modifiers.empty();
        ArenaList<Text> written;
        written.assign(m_context.arena, directive.modifiers);
        forEachObjectKey(std::span<Text>(written), std::identity(), [&](std::span<Text> repeats) {
            qualifiers->modifiers.append(m_context.arena, repeats.front());
        });
        return qualifiers;
    }

    void bindStatic()
    {
        m_editor.checkForInterpolation(m_attribute);
        add(Note::BecameAttr,
            {.kind = FactKind::Attr, .literal = true, .name = m_attribute.name, .value = m_attribute.value});
        // A written `muted` on a video ends up in both `attrs` and `props`.
        if (m_attribute.name == u"muted"sv && needsProperty(m_element, m_attribute.name)) {
            add(Note::BecameProp, {.kind = FactKind::Prop, .name = m_attribute.name, .value = u"true"});
        }
        m_editor.checkForPrototypeName(m_attribute, m_attribute.name);
    }

    void bindExpression(const DirectiveName &directive)
    {
        const Text code = m_editor.expressionIn(m_attribute);
        if (code.empty()) {
            m_context.report(Code::EmptyVBind, m_attribute.span, m_attribute.name);
        }
        const bool asProperty = directive.has(u"prop");
        const Text name = directive.modifiers.empty() ? *directive.argument : applyModifiers(directive, code);
        const auto [note, kind] = asProperty || needsProperty(m_element, name)
                                      ? std::pair(Note::BecameProp, FactKind::Prop)
                                  : directive.dynamic ? std::pair(Note::BecameDynamicAttr, FactKind::DynamicAttr)
                                                      : std::pair(Note::BecameAttr, FactKind::Attr);
        add(note, {.kind = kind, .dynamic = directive.dynamic, .name = name, .value = code});
    }

    /// Returns the name as the modifiers leave it.
    [[gnu::noinline]] Text applyModifiers(const DirectiveName &directive, Text code)
    {
        Text name = *directive.argument;
        if (directive.has(u"prop") && !directive.dynamic) {
            const QString property = camelized(name);
            name = property == u"innerHtml" ? u"innerHTML" : keep(property);
        }
        if (directive.has(u"camel") && !directive.dynamic) {
            name = keep(camelized(name));
        }
        if (directive.has(u"sync")) {
            addSyncListeners(name, directive.dynamic, code);
        }
        return name;
    }

    void addSyncListeners(Text name, bool dynamic, Text target)
    {
        Arena &arena = m_context.arena;
        TextBuilder assignment;
        assignment << Assignment{target, u"$event"};
        const auto listen = [&, code = arena.keep(assignment.view())](Text event) {
            add(Note::BecameEvent, {.kind = FactKind::Event, .dynamic = dynamic, .name = event, .value = code});
        };
        if (dynamic) {
            listen(arena.join({u"\"update:\"+(", name, u")"}));
            return;
        }
        const QString camelCase = camelized(name);
        listen(arena.join({u"update:", viewOf(camelCase)}));
        if (const QString kebabCase = hyphenated(name); kebabCase != camelCase) {
            listen(arena.join({u"update:", viewOf(kebabCase)}));
        }
    }

    void bindListener(const DirectiveName &directive)
    {
        if (directive.modifiers.empty()) {
            addListener(listenerFor(directive));
        } else {
            addListenerWithModifiers(directive);
        }
    }

    Fact listenerFor(const DirectiveName &directive) const
    {
        return {.kind = FactKind::Event,
                .dynamic = directive.dynamic,
                .name = *directive.argument,
                .value = trimmed(m_attribute.value)};
    }

    [[gnu::always_inline]] void addListener(const Fact &listener)
    {
        add(listener.kind == FactKind::Event ? Note::BecameEvent : Note::BecameNativeEvent, listener);
        m_editor.checkForPrototypeName(m_attribute, listener.name);
    }

    /// Some modifiers change the event's name or its list, and are used up by that.
    [[gnu::noinline]] void addListenerWithModifiers(const DirectiveName &directive)
    {
        Fact listener = listenerFor(directive);
        Qualifiers &qualifiers = *qualifiersOf(directive);
        Arena &arena = m_context.arena;
        const auto useUp = [&](Text modifier) {
            const bool present = qualifiers.has(modifier);
            qualifiers.modifiers.removeIf([&](Text other) { return other == modifier; });
            return present;
        };
        if (qualifiers.has(u"prevent") && qualifiers.has(u"passive")) {
            m_context.report(Code::PassiveWithPrevent, m_attribute.nameSpan());
        }
        Text &name = listener.name;
        // Browsers send no click for the other mouse buttons.
        if (const bool right = qualifiers.has(u"right"); right || qualifiers.has(u"middle")) {
            const Text standIn = right ? u"contextmenu" : u"mouseup";
            if (listener.dynamic) {
                name = arena.join({u"(", name, u")==='click'?'", standIn, u"':(", name, u")"});
            } else if (name == u"click") {
                name = standIn;
                useUp(u"right");
            }
        }
        constexpr std::pair<Text, Text> marks[] = {{u"capture", u"!"}, {u"once", u"~"}, {u"passive", u"&"}};
        for (const auto &[modifier, mark] : marks) {
            if (useUp(modifier)) {
                name = listener.dynamic ? arena.join({u"_p(", name, u",\"", mark, u"\")"}) : arena.join({mark, name});
            }
        }
        if (useUp(u"native")) {
            listener.kind = FactKind::NativeEvent;
        }
        listener.qualifiers = &qualifiers;
        addListener(listener);
    }

    [[gnu::noinline]] void bindDirective(const DirectiveName &directive)
    {
        Qualifiers *qualifiers = nullptr;
        if (directive.argument || !directive.modifiers.empty()) {
            qualifiers = qualifiersOf(directive);
            qualifiers->argument = directive.argument;
        }
        add(Note::BecameDirective, {.kind = FactKind::Directive,
                                    .dynamic = directive.dynamic,
                                    .name = directive.name,
                                    .value = m_attribute.value,
                                    .qualifiers = qualifiers});
        m_editor.checkForPrototypeName(m_attribute, directive.name);
        if (directive.name == u"model"sv) {
            checkModelTarget();
        } else if (directive.name == u"on"sv && !directive.modifiers.empty()) {
            m_context.report(Code::VOnObjectModifiers, m_attribute.nameSpan(), m_attribute.name);
        }
    }

    void checkModelTarget()
    {
        for (const Element *loop = &m_element; loop != nullptr && loop->inFor; loop = loop->parent) {
            if (loop->isSet(FactKind::For) && loop->value(FactKind::Alias) == m_attribute.value) {
                const Attribute *const plainModel = m_element.attribute(Known::VModel);
                m_context.report(Code::VModelOnAlias, valueOrWhole(plainModel != nullptr ? *plainModel : m_attribute),
                                 m_attribute.value);
                return;
            }
        }
    }

    ElementEditor &m_editor;
    Context &m_context;
    Element &m_element;
    const Attribute &m_attribute;
};

} // namespace

void processRemainingAttributes(ElementEditor &editor)
{
    for (const Attribute &attribute : editor.element.attributes) {
        if (attribute.listed) {
            AttributeBinder(editor, attribute).run();
        }
    }
}

} // namespace vuescope::vue2
