// The part of PropsBuilder for `v-model`.

#include "parser/text/text_builder.h"
#include "parser/vue3/transform/props.h"

namespace vuescope::vue3 {

bool PropsBuilder::isAssignable(const Attribute &attribute)
{
    const Snippet *const target = attribute.directive->value;
    require(attribute, 41);
    if (target == nullptr) {
        return false;
    }
    const Text written = trimmed(m_context.source.text(attribute.valueSpan));
    const BindingMetadata::Binding *const binding = m_shop.options.bindingOf(written);
    if (binding != nullptr && (binding->type.startsWith(u"props") || binding->isConstant())) {
        m_context.report(Code::VModelOnReadOnly, binding->isConstant() ? 45 : 44, attribute.valueSpan, written);
        return false;
    }
    if (trimmed(target->text).empty() || shapeOfCode(m_shop, *target) != Script::Shape::Member) {
        m_context.report(Code::VModelTarget, 42, written.empty() ? attribute.span : attribute.valueSpan,
                         m_context.source.text(attribute.span));
        return false;
    }
    if (m_shop.scope.contains(target->form == Snippet::Form::Compound ? written : target->text)) {
        m_context.report(Code::VModelOnScopeVariable, 43, attribute.valueSpan, written);
        return false;
    }
    return true;
}

std::optional<Helper> PropsBuilder::fieldDirectiveFor(const Attribute &model)
{
    const Text tag = m_element.tag;
    const bool hasType = tag == u"input" || m_shop.options.isCustomElement(tag);
    if (!hasType && tag != u"textarea") {
        if (tag != u"select") {
            m_context.report(Code::VModelOnElement, 58, model.nameSpan(), tag);
        }
        return tag == u"select" ? std::optional(Helper::VModelSelect) : std::nullopt;
    }
    const auto isOpenBinding = [](const Attribute &each) {
        return each.is(DirectiveKind::Bind) && (each.directive->key == nullptr || !each.directive->key->isLiteral());
    };
    const Attribute *const type = hasType ? findProp(m_element, u"type") : nullptr;
    if (type != nullptr ? !type->isPlain : hasType && std::ranges::any_of(m_element.attributes, isOpenBinding)) {
        return Helper::VModelDynamic;
    }
    const Text kind = type != nullptr ? type->value : Text();
    if (kind == u"radio" || kind == u"checkbox") {
        return kind == u"radio" ? Helper::VModelRadio : Helper::VModelCheckbox;
    }
    if (kind == u"file") {
        m_context.report(Code::VModelOnFileInput, 60, model.nameSpan(), model.value);
        return std::nullopt;
    }
    // Vue looks only at the first binding.
    const auto first = std::ranges::find_if(m_element.attributes, [](const Attribute &each) {
        return each.is(DirectiveKind::Bind) && each.directive->value != nullptr;
    });
    if (first != m_element.attributes.end() && first->directive->key != nullptr &&
        first->directive->key->isLiteral(u"value")) {
        m_context.report(Code::VModelValueConflict, 61, first->span, first->name);
    }
    return Helper::VModelText;
}

void PropsBuilder::addModel(Attribute &attribute)
{
    if (!isAssignable(attribute)) {
        return;
    }
    const Directive &directive = *attribute.directive;
    Arena &arena = m_shop.arena;
    Snippet *const argument = directive.key;
    Snippet *const prop = argument != nullptr ? argument : m_shop.literal(u"modelValue");
    Piece *assignment = m_shop.wrapped(u"$event => ((", *directive.value, u") = $event)");
    if (m_shop.prefixes && m_shop.options.cacheHandlers && !m_shop.isInOnce &&
        m_shop.outerScopeOf(directive.value) >= m_shop.scope.size()) {
        assignment = m_shop.cached(assignment);
    }
    if (!m_isComponent) {
        if (argument != nullptr) {
            m_context.report(Code::VModelArgument, 59, directive.argument->span, m_element.tag);
        }
        if (const std::optional<Helper> helper = fieldDirectiveFor(attribute)) {
            runLater(attribute, m_shop.use(*helper));
        }
    }
    if (m_isComponent || prop->text != u"modelValue") {
        addProperty(attribute, prop, directive.value);
    }
    addProperty(attribute,
                prop->isLiteral() ? m_shop.literal(arena.join({u"onUpdate:", m_shop.camelize(prop->text)}))
                                  : m_shop.wrapped(u"\"onUpdate:\" + ", *prop, {}),
                assignment);
    if (!m_isComponent || directive.modifiers.empty()) {
        return;
    }
    TextBuilder flags;
    for (const Text modifier : directive.modifiers) {
        flags << (flags.size() == 0 ? u"{ "sv : u", "sv)
              << (isSimpleName(modifier) ? modifier : m_shop.quoted(modifier)) << u": true"sv;
    }
    Snippet *const key = prop->isLiteral()
                             ? m_shop.literal(arena.join({argument != nullptr ? prop->text : u"model"sv, u"Modifiers"}))
                             : m_shop.wrapped({}, *prop, u" + \"Modifiers\"");
    m_properties.push_back(
        {key, m_shop.snippet(arena.join({flags.view(), u" }"}), Snippet::Form::Simple, Constancy::Cacheable),
         &attribute});
    noteChanges(*key, m_properties.back().value);
}

} // namespace vuescope::vue3
