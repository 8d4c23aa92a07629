#include "parser/vue3/transform/props.h"

#include "parser/text/javascript.h"

namespace vuescope::vue3 {
namespace {

bool isVNodeHook(Text name)
{
    constexpr Text hooks[] = {u"BeforeMount", u"Mounted", u"BeforeUpdate", u"Updated", u"BeforeUnmount", u"Unmounted"};
    return hasPrefix(name, u"onVnode"sv) && std::ranges::contains(hooks, name.substr(lengthOf(u"onVnode")));
}

} // namespace

PropsBuilder::PropsBuilder(Workshop &shop, Item &item, bool isDynamicComponent)
    : m_shop(shop), m_context(shop.context), m_item(item), m_element(*item.element()),
      m_isComponent(m_element.tagType == TagType::Component), m_isDynamicComponent(isDynamicComponent),
      m_hasChildren(m_element.tagType == TagType::Slot ? !m_element.children.empty() : item.childCount() > 0)
{
}

void PropsBuilder::add(Attribute &attribute)
{
    if (attribute.directive == nullptr) {
        if (attribute.name != u"is" || !(isComponentTag(m_element.tag) || attribute.value.starts_with(u"vue:"))) {
            addConstant(attribute.name, attribute.value, &attribute);
        }
    } else if (!attribute.directive->isTaken) {
        addDirective(attribute);
    }
}

void PropsBuilder::addConstant(Text name, Text value, Attribute *origin)
{
    if (name == u"ref") {
        m_hasHook = true;
        markRefInLoop();
    }
    m_properties.push_back({m_shop.literal(name), m_shop.literal(value), origin});
    if (origin != nullptr) {
        origin->became[0] = m_properties.back().key;
    }
}

void PropsBuilder::markRefInLoop()
{
    if (m_shop.openLoops > 0) {
        m_properties.push_back({m_shop.literal(u"ref_for"), m_shop.snippet(u"true")});
    }
}

void PropsBuilder::require(const Attribute &attribute, int vueCode)
{
    if (attribute.directive->value == nullptr) {
        m_context.report(Code::MissingValue, vueCode, attribute.span, attribute.name);
    }
}

void PropsBuilder::runLater(Attribute &attribute, std::optional<Helper> runtimeHelper)
{
    attribute.directive->runsLater = true;
    laterDirectives.emplace_back(&attribute, runtimeHelper);
}

void PropsBuilder::addDirective(Attribute &attribute)
{
    using enum DirectiveKind;
    const Directive &directive = *attribute.directive;
    switch (directive.kind) {
    case Bind: directive.key != nullptr ? addBinding(attribute) : addObject(attribute); break;
    case On: directive.key != nullptr ? addListener(attribute) : addObject(attribute); break;
    case Model: addModel(attribute); break;
    case Html:
    case TextContent: addContent(attribute); break;
    case Show:
        require(attribute, 62);
        runLater(attribute, m_shop.use(Helper::VShow));
        break;
    case Slot:
        if (!m_isComponent) {
            m_context.report(Code::VSlotOnElement, 40, attribute.nameSpan(), m_element.tag);
        }
        break;
    case Custom:
        if (isObjectPrototypeMember(directive.name)) {
            m_shop.reportThrow(m_element);
        }
        runLater(attribute, std::nullopt);
        // Its hooks may need the children to be patched in order.
        wantsBlock = wantsBlock || m_hasChildren;
        needsBlock = needsBlock || m_hasChildren;
        break;
    default: break;
    }
}

void PropsBuilder::addObject(Attribute &attribute)
{
    const bool binds = attribute.is(DirectiveKind::Bind);
    Snippet *const value = attribute.directive->value;
    m_hasComputedKeys = true;
    require(attribute, binds ? 34 : 35);
    if (value == nullptr) {
        return;
    }
    endObject();
    if (binds) {
        markRefInLoop();
        endObject();
        m_parts << value;
    } else {
        m_parts << (m_isComponent ? m_shop.call(Helper::ToHandlers, {value})
                                  : m_shop.call(Helper::ToHandlers, {value, m_shop.snippet(u"true")}));
    }
}

void PropsBuilder::addProperty(Attribute &origin, Snippet *key, Piece *value)
{
    noteChanges(*key, value);
    m_properties.push_back({key, value, &origin});
    origin.became[origin.became[0] != nullptr ? 1 : 0] = key;
}

void PropsBuilder::noteChanges(const Snippet &key, const Piece *value)
{
    if (!key.isLiteral()) {
        m_hasComputedKeys = true;
        return;
    }
    const Text name = key.text;
    if (isListenerKey(name)) {
        const bool isHook = isVNodeHook(name);
        m_hasHook = m_hasHook || isHook;
        // Hydration attaches click listeners anyway, and `v-model` attaches its own.
        if ((!m_isComponent || m_isDynamicComponent) && !isHook && !equalsIgnoringAsciiCase(name, u"onclick") &&
            name != u"onUpdate:modelValue") {
            m_bound |= NeedsHydration;
        }
        value = value->kind == Piece::Kind::Call ? value->as<Call>()->arguments[0] : value;
    }
    const bool isRef = isSameWord(name, u"ref");
    m_hasHook = m_hasHook || isRef;
    if (value->kind == Piece::Kind::Cache ||
        (value->kind == Piece::Kind::Snippet && constancyOf(*value) > Constancy::None)) {
        return;
    }
    const int own = isSameWord(name, u"class") ? PatchClass : isSameWord(name, u"style") ? PatchStyle : 0;
    m_bound |= own;
    if (own != 0 ? m_isComponent : !isRef && !isSameWord(name, u"key")) {
        changingProps.insert(name);
    }
}

/// Of two props with one name, classes, styles and listeners add up. Of any others the first stays.
Object *PropsBuilder::takeObject()
{
    auto *const object = m_shop.make<Object>();
    object->properties.reserve(m_shop.arena, static_cast<size_t>(m_properties.size()));
    if (m_properties.size() == 1) {
        object->properties.append(m_shop.arena, m_properties.front());
        m_properties.clear();
    }
    NameIndex names;
    for (const Property &property : m_properties) {
        const Text name = property.key->text;
        const int earlier = property.key->isLiteral() ? names.find(name) : NameIndex::absent;
        if (earlier == NameIndex::absent) [[likely]] {
            // No written name has a space, so a computed key matches none.
            names.push(property.key->isLiteral() ? name : u" "sv);
            object->properties.append(m_shop.arena, property);
        } else if (name == u"class" || name == u"style" || isListenerKey(name)) {
            Property &first = object->properties[static_cast<size_t>(earlier)];
            if (first.value->kind != Piece::Kind::Array) {
                first.value = m_shop.array({&first.value, 1});
            }
            first.value->as<Array>()->elements.append(m_shop.arena, property.value);
        }
    }
    m_properties.clear();
    return object;
}

void PropsBuilder::endObject()
{
    if (!m_properties.isEmpty()) {
        m_parts << takeObject();
    }
}

Piece *PropsBuilder::finish()
{
    endObject();
    Piece *props = m_parts.isEmpty() ? nullptr : m_parts.front();
    if (m_parts.size() > 1) {
        Call *const merge = m_shop.call(Helper::MergeProps, {});
        merge->arguments.assign(m_shop.arena, {m_parts.begin(), m_parts.end()});
        props = merge;
    }
    if (m_hasComputedKeys) {
        patchFlags |= PatchFullProps;
    } else {
        patchFlags |=
            (m_isComponent ? m_bound & NeedsHydration : m_bound) | (changingProps.size() > 0 ? PatchProps : 0);
    }
    needsPatch = (patchFlags & ~NeedsHydration) == 0 && (m_hasHook || !laterDirectives.isEmpty());
    patchFlags |= needsPatch && !wantsBlock ? NeedsPatch : 0;
    return props != nullptr ? normalized(props) : nullptr;
}

Piece *PropsBuilder::normalized(Piece *props)
{
    if (props->kind == Piece::Kind::Snippet) {
        Call *const outer = m_shop.call(Helper::NormalizeProps, {nullptr});
        outer->arguments[0] = m_shop.call(Helper::GuardReactiveProps, {props});
        return outer;
    }
    auto *const object = props->as<Object>();
    if (object == nullptr) {
        return props;
    }
    Piece **classes = nullptr;
    Piece **style = nullptr;
    for (Property &property : object->properties) {
        if (!property.key->isLiteral() && !property.key->isHandlerKey) {
            return m_shop.call(Helper::NormalizeProps, {props});
        }
        classes = property.key->isLiteral(u"class") ? &property.value : classes;
        style = property.key->isLiteral(u"style") ? &property.value : style;
    }
    if (classes != nullptr && ((*classes)->kind != Piece::Kind::Snippet || !(*classes)->as<Snippet>()->isLiteral())) {
        *classes = m_shop.call(Helper::NormalizeClass, {*classes});
    }
    const Snippet *const simple = style != nullptr ? (*style)->as<Snippet>() : nullptr;
    const bool isList = simple != nullptr
                            ? simple->form != Snippet::Form::Compound && trimmed(simple->text).starts_with(u'[')
                            : style != nullptr && (*style)->kind == Piece::Kind::Array;
    if (style != nullptr && ((m_bound & PatchStyle) != 0 || isList)) {
        *style = m_shop.call(Helper::NormalizeStyle, {*style});
    }
    return props;
}

} // namespace vuescope::vue3
