// The part of PropsBuilder for `v-bind`, `v-html` and `v-text`.

#include "parser/vue3/transform/props.h"

namespace vuescope::vue3 {
namespace {

void surround(Arena &arena, Snippet &code, Text before, Text after)
{
    code.text = arena.join({before, code.text, after});
}

/// A sign before its name tells the runtime to set a property or an attribute.
void addSign(Arena &arena, Snippet &key, Text sign)
{
    if (key.form == Snippet::Form::Compound) {
        key.text = arena.join({u"'", sign, u"' + (", key.text, u")"});
    } else {
        key.text = key.isLiteral() ? arena.join({sign, key.text}) : arena.join({u"`", sign, u"${", key.text, u"}`"});
    }
}

} // namespace

void PropsBuilder::addBinding(Attribute &attribute)
{
    const Directive &directive = *attribute.directive;
    Snippet &key = *directive.key;
    if (key.isLiteral(u"is") && isComponentTag(m_element.tag)) {
        return;
    }
    wantsBlock = wantsBlock || key.isLiteral(u"key");
    if (key.isLiteral(u"ref")) {
        markRefInLoop();
    }
    const bool hasModifiers = directive.isPropShorthand || !directive.modifiers.empty();
    patchFlags |= hasModifiers && directive.has(u"prop") ? NeedsHydration : 0;
    if (directive.value == nullptr) [[unlikely]] {
        m_shop.reportThrow(m_element);
        return;
    }
    if (trimmed(directive.value->text).empty()) [[unlikely]] {
        m_context.report(Code::MissingValue, 34, attribute.span, attribute.name);
        addProperty(attribute, &key, m_shop.literal({}));
        return;
    }
    Arena &arena = m_shop.arena;
    if (key.form == Snippet::Form::Compound) {
        surround(arena, key, u"(", u") || \"\"");
    } else if (!key.isLiteral()) {
        surround(arena, key, {}, key.text.empty() ? u"\"\""sv : u" || \"\""sv);
    }
    if (hasModifiers) {
        if (directive.has(u"camel")) {
            key.text = key.isLiteral() ? m_shop.camelize(key.text)
                                       : arena.join({nameOf(m_shop.use(Helper::Camelize)), u"(", key.text, u")"});
        }
        for (const auto &[modifier, sign] : {std::pair(u"prop"sv, u"."sv), std::pair(u"attr"sv, u"^"sv)}) {
            if (directive.has(modifier)) {
                addSign(arena, key, sign);
            }
        }
    }
    addProperty(attribute, &key, directive.value);
}

void PropsBuilder::addContent(Attribute &attribute)
{
    const bool isHtml = attribute.is(DirectiveKind::Html);
    require(attribute, isHtml ? 54 : 56);
    if (m_element.tagType == TagType::Slot ? !m_element.children.empty() && !m_element.dropsChildren
                                           : m_item.childCount() > 0) {
        m_context.report(Code::OverwrittenContent, isHtml ? 55 : 57, attribute.nameSpan(), attribute.name);
        m_item.children->elements.truncate(0);
        m_element.dropsChildren = true;
    }
    Snippet *const value = attribute.directive->value != nullptr ? attribute.directive->value : m_shop.literal({});
    const bool isConverted = !isHtml && value->constancy == Constancy::None;
    addProperty(attribute, m_shop.literal(isHtml ? u"innerHTML"sv : u"textContent"sv),
                isConverted ? static_cast<Piece *>(m_shop.call(Helper::ToDisplayString, {value})) : value);
}

} // namespace vuescope::vue3
