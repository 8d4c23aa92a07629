// The part of PropsBuilder for `v-on`.

#include "parser/js/parse.h"
#include "parser/text/javascript.h"
#include "parser/text/search.h"
#include "parser/vue3/transform/props.h"

namespace vuescope::vue3 {
namespace {

bool isKeyboardEvent(const Snippet &key)
{
    return equalsIgnoringAsciiCase(key.text, u"onkeyup") || equalsIgnoringAsciiCase(key.text, u"onkeydown") ||
           equalsIgnoringAsciiCase(key.text, u"onkeypress");
}

Text capitalized(Arena &arena, Text prefix, Text word)
{
    const char16_t upper = toAsciiUpper(unitAt(word, 0));
    if (upper >= 0x80) {
        return arena.join({prefix, viewOf(toQString(word.substr(0, 1)).toUpper()), word.substr(1)});
    }
    return word.empty() ? prefix : arena.join({prefix, Text(&upper, 1), word.substr(1)});
}

/// The browser has other events than `click` for the right and the middle button.
Snippet *insteadOfClick(Workshop &shop, Snippet *key, Text event)
{
    if (key->isLiteral()) {
        return equalsIgnoringAsciiCase(key->text, u"onclick") ? shop.literal(event) : key;
    }
    return shop.wrapped(shop.arena.join({u"(", key->text, u") === \"onClick\" ? \"", event, u"\" : ("}), *key, u")");
}

void appendToList(TextBuilder &list, Text modifier) { list << (list.size() == 0 ? u'[' : u',') << Quoted{modifier}; }

} // namespace

Script::Shape shapeOfCode(Workshop &shop, const Snippet &code)
{
    const Expression &source = *code.source;
    if (source.isName && !std::ranges::all_of(source.content, isVisibleAscii)) {
        return shapeOfUnprefixed(shop.context, code.text);
    }
    if (source.isName) {
        // Vue parses what the name has become, and after a dot any word will do.
        const bool isMember = code.text.size() > source.content.size() ||
                              (js::isPlainIdentifier(source.content) && code.text != u"undefined");
        return isMember ? Script::Shape::Member : Script::Shape::Other;
    }
    return source.script != nullptr ? source.script->shape : shapeOfUnprefixed(shop.context, source.content);
}

Snippet *PropsBuilder::eventKeyOf(const Attribute &attribute)
{
    Snippet &argument = *attribute.directive->key;
    if (!argument.isLiteral()) {
        return m_shop.wrapped(m_shop.arena.join({nameOf(m_shop.use(Helper::ToHandlerKey)), u"("}), argument, u")");
    }
    Text name = argument.text;
    if (name.starts_with(u"vnode")) {
        m_context.report(Code::VnodeHook, 52, attribute.nameSpan(), attribute.name);
    } else if (name.starts_with(u"vue:")) {
        name = m_shop.arena.join({u"vnode-", name.substr(4)});
    }
    // An element's own events may have capitals, which `onName` would lose.
    const bool keepsCase =
        m_element.tagType == TagType::Element && !name.starts_with(u"vnode") && std::ranges::any_of(name, isAsciiUpper);
    return m_shop.literal(keepsCase ? m_shop.arena.join({u"on:", name})
                                    : capitalized(m_shop.arena, u"on", m_shop.camelize(name)));
}

Snippet *PropsBuilder::handlerOf(Directive &directive, bool &isCached)
{
    Snippet *const code = directive.value;
    isCached = m_shop.options.cacheHandlers && !m_shop.isInOnce;
    if (code == nullptr || trimmed(code->text).empty()) {
        return m_shop.snippet(u"() => {}");
    }
    const Script::Shape shape = shapeOfCode(m_shop, *code);
    const bool isMember = shape == Script::Shape::Member;
    const bool isInline = !isMember && shape != Script::Shape::Function;
    const bool hasStatements = code->source->mode == Expression::Mode::Statements;

    const int scopeSize = m_shop.scope.size();
    if (isInline) {
        m_shop.scope.push(u"$event");
    }
    m_shop.process(code);
    m_shop.scope.truncate(scopeSize);

    // A component must get the method itself, since some look at how many parameters it has.
    isCached = isCached && m_shop.prefixes &&
               (code->form == Snippet::Form::Compound || code->constancy == Constancy::None) &&
               !(isMember && m_isComponent) && m_shop.outerScopeOf(code) >= scopeSize;
    if (isCached && isMember) {
        return m_shop.wrapped(m_shop.arena.join({u"(...args) => (", code->text, u" && "}), *code, u"(...args))");
    }
    return isInline ? m_shop.wrapped(hasStatements ? u"$event => {"sv : u"$event => ("sv, *code,
                                     hasStatements ? u"}"sv : u")"sv)
                    : code;
}

void PropsBuilder::applyModifiers(const Directive &directive, Snippet *&key, Piece *&handler)
{
    TextBuilder guards;
    TextBuilder keys;
    Text options;
    const bool isOnKeyboard = key->isLiteral() && isKeyboardEvent(*key);
    for (const Text modifier : directive.modifiers) {
        const bool isSide = modifier == u"left" || modifier == u"right";
        const bool isGuard =
            isAmong(modifier, {u"stop", u"prevent", u"self", u"ctrl", u"shift", u"alt", u"meta", u"exact", u"middle"});
        if (isAmong(modifier, {u"passive", u"once", u"capture"})) {
            // Nobody writes so many, and each would copy all before it.
            options = options.size() < 10'000 ? capitalized(m_shop.arena, options, modifier) : options;
            continue;
        }
        if (isGuard || (isSide && !isOnKeyboard)) {
            appendToList(guards, modifier);
        }
        if (!isGuard && (isOnKeyboard || !key->isLiteral())) {
            appendToList(keys, modifier);
        }
    }
    key = !isOnKeyboard && directive.has(u"right") ? insteadOfClick(m_shop, key, u"onContextmenu") : key;
    key = directive.has(u"middle") ? insteadOfClick(m_shop, key, u"onMouseup") : key;
    for (const auto &[list, helper] : {std::pair(&guards, Helper::WithModifiers), std::pair(&keys, Helper::WithKeys)}) {
        if (list->size() > 0) {
            handler = m_shop.call(helper, {handler, m_shop.snippet(m_shop.arena.join({list->view(), u"]"}))});
        }
    }
    if (!options.empty()) {
        key = key->isLiteral() ? m_shop.literal(m_shop.arena.join({key->text, options}))
                               : m_shop.wrapped(u"(", *key, m_shop.arena.join({u") + \"", options, u"\""}));
    }
}

void PropsBuilder::addListener(Attribute &attribute)
{
    Directive &directive = *attribute.directive;
    const bool isComputed = !directive.key->isLiteral();
    // The hook must run before the children are patched.
    if (m_hasChildren && !isComputed && directive.key->text.starts_with(u"vue:") &&
        m_shop.camelize(directive.key->text) == u"vue:beforeUpdate") {
        wantsBlock = needsBlock = true;
    }
    if (directive.modifiers.empty()) {
        require(attribute, 35);
    }
    Snippet *key = eventKeyOf(attribute);
    bool isCached = false;
    Piece *handler = handlerOf(directive, isCached);
    if (!directive.modifiers.empty()) {
        applyModifiers(directive, key, handler);
    }
    key->isHandlerKey = true;

    // A computed event may turn out to be one that has a listener already, so it is merged at run time.
    if (isComputed) {
        endObject();
    }
    addProperty(attribute, key, isCached ? m_shop.cached(handler) : handler);
    if (isComputed) {
        endObject();
    }
}

} // namespace vuescope::vue3
