#include "parser/vue2/codegen/generator.h"
#include "parser/vue2/codegen/handlers.h"
#include "parser/vue2/plugin/plugin.h"

namespace vuescope::vue2 {
namespace {

/// Writes `{"a":…}` for static names, or `_d({"a":…},[name,…])` where some names are computed.
/// `writeEntries(dynamic)` writes the entries of one sort, each followed by a comma.
template <typename WriteEntries> void writeObject(CodeWriter &out, bool anyDynamic, WriteEntries writeEntries)
{
    out << (anyDynamic ? u"_d({"sv : u"{"sv);
    writeEntries(false);
    out.dropTrailing(u',');
    out << u'}';
    if (anyDynamic) {
        out << u",["sv;
        writeEntries(true);
        out.dropTrailing(u',');
        out << u"])"sv;
    }
}

void writeKey(CodeWriter &out, Text name, bool dynamic)
{
    if (dynamic) {
        out << name << u',';
    } else {
        out << u'"' << name << u"\":"sv;
    }
}

/// A computed name counts as one only while it has a single listener.
bool hasComputedName(std::span<const Listener> listeners)
{
    return listeners.size() == 1 && listeners.front().fact->dynamic;
}

void writeEvent(CodeWriter &out, const Element &element, std::span<const Listener> listeners)
{
    const Fact &first = *listeners.front().fact;
    const int start = out.position();
    writeKey(out, first.name, hasComputedName(listeners));
    if (listeners.size() == 1) {
        writeHandler(out, first);
        out.linkFrom(start, first.dynamic ? CodeLink::Form::Expression : CodeLink::Form::Property, element,
                     first.source);
        return;
    }
    char16_t separator = u'[';
    const auto write = [&](const Listener &listener, bool early) {
        if (listener.runsFirst == early) {
            out << std::exchange(separator, u',');
            const int handler = out.position();
            writeHandler(out, *listener.fact);
            out.linkFrom(handler, CodeLink::Form::Expression, element, listener.fact->source);
        }
    };
    std::for_each(listeners.rbegin(), listeners.rend(), [&](const Listener &listener) { write(listener, true); });
    std::for_each(listeners.begin(), listeners.end(), [&](const Listener &listener) { write(listener, false); });
    out << u']';
}

} // namespace

void Generator::writeData(const Element &element, const DirectiveEffects &effects)
{
    CodeWriter &out = *m_out;
    out << u',';
    if (effects.listenerObject != nullptr) {
        out << u"_g("sv;
    }
    if (effects.boundObject != nullptr) {
        out << u"_b("sv;
    }
    if (element.has(FactKind::DynamicAttr)) {
        out << u"_b("sv;
    }
    out << u'{';
    writeDataFields(element, effects);
    out.dropTrailing(u',');
    out << u'}';
    if (element.has(FactKind::DynamicAttr)) {
        out << u",\""sv << element.tag << u"\","sv;
        collect(element, FactKind::DynamicAttr);
        writeCollectedProps(element);
        out << u')';
    }
    if (const Fact *const bound = effects.boundObject) {
        out << u",'"sv << element.tag << u"',"sv;
        out.writeLinked(Form::Expression, element, bound->source, bound->value);
        out << (bound->hasModifier(u"prop") ? u",true"sv : u",false"sv)
            << (bound->hasModifier(u"sync") ? u",true)"sv : u")"sv);
    }
    if (const Fact *const listeners = effects.listenerObject) {
        out << u',';
        out.writeLinked(listeners->value.empty() ? Form::Structure : Form::Expression, element, listeners->source,
                        listeners->value);
        out << u')';
    }
    step(Note::GenData, element);
}

/// Each field is followed by a comma.
void Generator::writeDataFields(const Element &element, const DirectiveEffects &effects)
{
    CodeWriter &out = *m_out;
    if (!effects.runtime.empty()) {
        out << u"directives:"sv;
        char16_t separator = u'[';
        for (const Fact *const directive : effects.runtime) {
            out << std::exchange(separator, u',');
            writeRuntimeDirective(out, element, *directive);
            m_context.step(Note::GenDirective, &element, directive->source->span, element.tag, directive->source->name);
        }
        out << u"],"sv;
    }
    writeField(element, FactKind::Key, u"key:");
    writeField(element, FactKind::Ref, u"ref:");
    if (element.has(FactKind::Ref) && element.inFor) {
        out << u"refInFor:true,"sv;
    }
    if (element.has(FactKind::Pre) || element.underPre) {
        out << u"pre:true,"sv;
    }
    if (element.has(FactKind::Component)) {
        out << u"tag:\""sv << element.tag << u"\","sv;
    }
    writeField(element, FactKind::StaticClass, u"staticClass:");
    writeField(element, FactKind::ClassBinding, u"class:");
    writeField(element, FactKind::StaticStyle, u"staticStyle:");
    writeField(element, FactKind::StyleBinding, u"style:(", u")");
    if (m_context.plugin != nullptr) [[unlikely]] {
        m_context.plugin->writeData(element, out);
    }
    if (element.has(FactKind::Attr)) {
        out << u"attrs:"sv;
        collect(element, FactKind::Attr);
        writeCollectedProps(element);
        out << u',';
    }
    if (element.has(FactKind::Prop) || !effects.props.empty()) {
        out << u"domProps:"sv;
        collect(element, FactKind::Prop);
        for (const Fact &prop : effects.props) {
            m_props.push_back(&prop);
        }
        writeCollectedProps(element);
        out << u',';
    }
    if (element.has(FactKind::Event) || !effects.listeners.empty()) {
        writeListeners(element, FactKind::Event, effects.listeners);
    }
    if (element.has(FactKind::NativeEvent)) {
        writeListeners(element, FactKind::NativeEvent, {});
    }
    if (element.isSet(FactKind::SlotTarget) && !element.isSet(FactKind::SlotScope)) {
        writeField(element, FactKind::SlotTarget, u"slot:");
    }
    if (!element.scopedSlots.empty()) {
        writeScopedSlots(element);
    }
    if (effects.componentModel != nullptr) {
        writeComponentModel(out, element, *effects.componentModel);
        out << u',';
    }
    if (element.has(FactKind::InlineTemplate)) {
        writeInlineTemplate(element);
    }
}

void Generator::writeField(const Element &element, FactKind kind, Text prefix, Text suffix)
{
    if (const Fact *const fact = element.fact(kind)) {
        if (fact->literal) {
            m_out->writeLinked(Form::Property, element, fact->source, prefix, Quoted{fact->value});
        } else {
            m_out->writeLinked(Form::Property, element, fact->source, prefix, fact->value, suffix);
        }
        *m_out << u',';
    }
}

void Generator::collect(const Element &element, FactKind kind)
{
    for (const Fact &fact : element.facts) {
        if (fact.kind == kind) {
            m_props.push_back(&fact);
        }
    }
}

void Generator::writeCollectedProps(const Element &element, bool camelizeNames)
{
    CodeWriter &out = *m_out;
    writeObject(out, std::ranges::any_of(m_props, &Fact::dynamic), [&](bool dynamic) {
        for (const Fact *const prop : m_props) {
            if (prop->dynamic != dynamic) {
                continue;
            }
            const int start = out.position();
            const QString camelCase = camelizeNames ? camelized(prop->name) : QString();
            writeKey(out, camelizeNames ? viewOf(camelCase) : prop->name, dynamic);
            out << SafeValue{prop->value, prop->literal};
            out.linkFrom(start, dynamic ? Form::Expression : Form::Property, element, prop->source);
            out << u',';
        }
    });
    m_props.clear();
}

void Generator::writeListeners(const Element &element, FactKind kind, std::span<const Listener> added)
{
    m_listeners.clear();
    for (const Fact &fact : element.facts) {
        if (fact.kind == kind) {
            m_listeners.push_back({&fact});
        }
    }
    m_listeners.insert(m_listeners.end(), added.begin(), added.end());
    const auto forEachEvent = [&](auto visit) {
        const auto nameOf = [](const Listener &listener) { return listener.fact->name; };
        forEachObjectKey(std::span(m_listeners), nameOf, visit);
    };
    bool anyComputed = false;
    forEachEvent([&](std::span<const Listener> listeners) { anyComputed = anyComputed || hasComputedName(listeners); });

    CodeWriter &out = *m_out;
    out << (kind == FactKind::Event ? u"on:"sv : u"nativeOn:"sv);
    writeObject(out, anyComputed, [&](bool dynamic) {
        forEachEvent([&](std::span<const Listener> listeners) {
            if (hasComputedName(listeners) == dynamic) {
                writeEvent(out, element, listeners);
                out << u',';
            }
        });
    });
    out << u',';
    step(Note::GenHandlers, element, kind == FactKind::Event ? u"on"sv : u"nativeOn"sv);
}

void Generator::writeInlineTemplate(const Element &element)
{
    const Element *const root = element.children.empty() ? nullptr : element.children[0]->asElement();
    if (root == nullptr || element.children.size() > 1) {
        m_context.report(Code::InlineTemplateChildren, element.fact(FactKind::InlineTemplate)->source->span,
                         element.tag);
    }
    if (root == nullptr) {
        return;
    }

    CodeWriter &out = *m_out;
    out << u"inlineTemplate:{render:function(){"sv;
    std::vector<GeneratedFunction> hoisted;
    Generator(m_context, out, hoisted).writeRenderFunction(root, Note::GenInlineTemplate);
    out << u"},staticRenderFns:["sv;
    for (const GeneratedFunction &function : hoisted) {
        out << u"function(){"sv;
        out.append(function);
        out << u"},"sv;
    }
    out.dropTrailing(u',');
    out << u"]},"sv;
}

} // namespace vuescope::vue2
