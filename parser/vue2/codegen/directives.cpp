#include "parser/vue2/codegen/directives.h"

#include "parser/vue2/plugin/plugin.h"
#include "parser/vue2/tree/assignment.h"
#include "parser/vue2/tree/element_editor.h"

namespace vuescope::vue2 {
namespace {

/// Expands `v-model` on a form control into a property and a listener.
class ControlModel {
public:
    ControlModel(Context &context, const Element &element, const Fact &model, DirectiveEffects &effects)
        : m_context(context), m_element(element), m_model(model), m_target(model.value), m_effects(effects)
    {
    }

    /// False where the element is no form control.
    bool expand()
    {
        const bool input = m_element.traits.is(TagTraits::Input);
        const Text type = m_element.attributeValue(Known::Type);
        if (input && type == u"file") {
            const Attribute *const plainModel = m_element.attribute(Known::VModel);
            m_context.report(Code::VModelOnFileInput,
                             (plainModel != nullptr ? plainModel : m_model.source)->nameSpan());
        }
        if (m_element.has(FactKind::Component)) {
            return false;
        }
        if (m_element.tag == u"select") {
            expandSelect();
        } else if (input && type == u"checkbox") {
            expandCheckbox();
        } else if (input && type == u"radio") {
            expandRadio();
        } else if (input || m_element.tag == u"textarea") {
            expandTextField(type == u"range");
        } else {
            return false;
        }
        return true;
    }

private:
    template <typename... Pieces> Text code(const Pieces &...pieces) const
    {
        TextBuilder out;
        (out << ... << pieces);
        return m_context.arena.keep(out.view());
    }

    Text bindingOr(Known name, Text fallback) const
    {
        const Binding binding = bindingOf(m_element, name, m_context.arena);
        return binding.isSet() ? binding.code : fallback;
    }

    Text asNumberIfAsked(Text value) const
    {
        return m_model.hasModifier(u"number") ? code(u"_n("sv, value, u')') : value;
    }

    void addProp(Text name, Text value)
    {
        m_effects.props.append(m_context.arena,
                               {.kind = FactKind::Prop, .source = m_model.source, .name = name, .value = value});
    }

    void listen(Text event, Text handler, bool runsFirst = true)
    {
        auto *const fact = m_context.arena.create<Fact>();
        *fact = {.kind = FactKind::Event, .source = m_model.source, .name = event, .value = trimmed(handler)};
        m_effects.listeners.append(m_context.arena, {fact, runsFirst});
    }

    void expandSelect()
    {
        listen(
            u"change",
            code(
                u"var $$selectedVal = Array.prototype.filter.call($event.target.options,function(o){return o.selected})"
                u".map(function(o){var val = \"_value\" in o ? o._value : o.value;return "sv,
                asNumberIfAsked(u"val"), u"}); "sv,
                Assignment{m_target, u"$event.target.multiple ? $$selectedVal : $$selectedVal[0]"}));
    }

    void expandCheckbox()
    {
        const Text value = bindingOr(Known::Value, u"null");
        const Text whenOn = bindingOr(Known::TrueValue, u"true");
        const Text whenOff = bindingOr(Known::FalseValue, u"false");
        const Text isOn = whenOn == u"true" ? code(u'(', m_target, u')') : code(u"_q("sv, m_target, u',', whenOn, u')');
        addProp(u"checked", code(u"Array.isArray("sv, m_target, u")?_i("sv, m_target, u',', value, u")>-1:"sv, isOn));
        listen(u"change",
               code(u"var $$a="sv, m_target, u",$$el=$event.target,$$c=$$el.checked?("sv, whenOn, u"):("sv, whenOff,
                    u");if(Array.isArray($$a)){var $$v="sv, asNumberIfAsked(value),
                    u",$$i=_i($$a,$$v);if($$el.checked){$$i<0&&("sv, Assignment{m_target, u"$$a.concat([$$v])"},
                    u")}else{$$i>-1&&("sv, Assignment{m_target, u"$$a.slice(0,$$i).concat($$a.slice($$i+1))"},
                    u")}}else{"sv, Assignment{m_target, u"$$c"}, u'}'));
    }

    void expandRadio()
    {
        const Text value = asNumberIfAsked(bindingOr(Known::Value, u"null"));
        addProp(u"checked", code(u"_q("sv, m_target, u',', value, u')'));
        listen(u"change", code(Assignment{m_target, value}));
    }

    void expandTextField(bool isRange)
    {
        checkForValueBinding();
        const bool lazy = m_model.hasModifier(u"lazy");
        const bool trim = m_model.hasModifier(u"trim");
        const Assignment assignment{m_target,
                                    asNumberIfAsked(trim ? u"$event.target.value.trim()" : u"$event.target.value")};
        addProp(u"value", code(u'(', m_target, u')'));
        if (lazy || isRange) {
            // The runtime replaces `__r` with the event that the browser sends for a slider.
            listen(lazy ? u"change" : u"__r", code(assignment));
        } else {
            listen(u"input", code(u"if($event.target.composing)return;"sv, assignment));
        }
        if (trim || m_model.hasModifier(u"number")) {
            listen(u"blur", u"$forceUpdate()", false);
        }
    }

    const Attribute *boundWithValue(Known name) const
    {
        for (const Known spelling : {longhandOf(name), shorthandOf(name)}) {
            if (!m_element.attributeValue(spelling).empty()) {
                return m_element.attribute(spelling);
            }
        }
        return nullptr;
    }

    void checkForValueBinding()
    {
        const Attribute *const value = boundWithValue(Known::Value);
        if (value != nullptr && boundWithValue(Known::Type) == nullptr) {
            m_context.report(Code::VModelValueConflict, value->span, value->name);
        }
    }

    Context &m_context;
    const Element &m_element;
    const Fact &m_model;
    Text m_target;
    DirectiveEffects &m_effects;
};

} // namespace

DirectiveEffects expandDirectives(Context &context, const Element &element)
{
    DirectiveEffects effects;
    Arena &arena = context.arena;
    // A plug-in replaces the list of facts, and leaves this one as it is.
    for (int index = 0; const Fact &directive : std::span(element.facts)) {
        if (directive.kind != FactKind::Directive) {
            continue;
        }
        if (const int number = index++; context.plugin != nullptr && context.plugin->hasDirective(directive.name))
            [[unlikely]] {
            if (context.plugin->expandDirective(element, directive, number, std::exchange(effects.props, {}))) {
                effects.runtime.append(arena, &directive);
            }
            continue;
        }
        if (directive.name == u"bind"sv) {
            effects.boundObject = &directive;
        } else if (directive.name == u"on"sv) {
            effects.listenerObject = &directive;
        } else if (directive.name == u"text"sv || directive.name == u"html"sv) {
            if (!directive.value.empty()) {
                effects.props.append(arena, {.kind = FactKind::Prop,
                                             .source = directive.source,
                                             .name = directive.name == u"text" ? u"textContent" : u"innerHTML",
                                             .value = arena.join({u"_s(", directive.value, u")"})});
            }
        } else if (directive.name == u"model"sv && !ControlModel(context, element, directive, effects).expand()) {
            effects.componentModel = &directive;
        } else if (directive.name != u"cloak"sv) {
            effects.runtime.append(arena, &directive);
        }
    }
    return effects;
}

void writeRuntimeDirective(CodeWriter &out, const Element &element, const Fact &directive)
{
    const int start = out.position();
    out << u"{name:\""sv << directive.name << u"\",rawName:\""sv << directive.source->name << u'"';
    if (!directive.value.empty()) {
        out << u",value:("sv << directive.value << u"),expression:"sv << Quoted{directive.value};
    }
    const Text argument = directive.qualifiers != nullptr ? directive.qualifiers->argument.value_or(Text()) : Text();
    if (!argument.empty()) {
        const Text quote = directive.dynamic ? u"" : u"\"";
        out << u",arg:"sv << quote << argument << quote;
    }
    if (directive.hasModifiers()) {
        out << u",modifiers:{"sv;
        for (const Text modifier : directive.qualifiers->modifiers) {
            out << Quoted{modifier} << u":true,"sv;
        }
        out.dropTrailing(u',');
        out << u'}';
    }
    out << u'}';
    out.linkFrom(start, CodeLink::Form::Expression, element, directive.source);
}

void writeComponentModel(CodeWriter &out, const Element &element, const Fact &model)
{
    TextBuilder numeric;
    Text value = model.hasModifier(u"trim") ? u"(typeof $$v === 'string'? $$v.trim(): $$v)" : u"$$v";
    if (model.hasModifier(u"number")) {
        value = (numeric << u"_n("sv << value << u')').view();
    }
    out.writeLinked(CodeLink::Form::Property, element, model.source, u"model:{value:("sv, model.value,
                    u"),callback:function ($$v) {"sv, Assignment{model.value, value}, u"},expression:"sv,
                    Quoted{model.value}, u'}');
}

} // namespace vuescope::vue2
