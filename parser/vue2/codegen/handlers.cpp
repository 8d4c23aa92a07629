#include "parser/vue2/codegen/handlers.h"

#include "parser/text/javascript.h"

namespace vuescope::vue2 {
namespace {

bool isNamePart(char16_t c) { return isWordCharacter(c) || c == u'$'; }

/// The end of the ASCII identifier at `at`, or notFound.
size_t skipName(Text code, size_t at)
{
    return isNamePart(unitAt(code, at)) && !isDigit(code[at]) ? skipWhile(code, at, isNamePart) : notFound;
}

/// The end of `['key']`, `[0]` or `[name]`, given what follows its `[`, or notFound.
size_t skipSubscript(Text code, size_t at)
{
    size_t close = isDigit(unitAt(code, at)) ? skipWhile(code, at, isDigit) : skipName(code, at);
    if (isQuote(unitAt(code, at))) {
        close = std::min(code.find(code[at], at + 1), code.size()) + 1;
    }
    return unitAt(code, close) == u']' ? close + 1 : notFound;
}

/// `save`, `form.save` or `handlers[name]`.
bool isPath(Text code)
{
    size_t at = skipName(code, 0);
    while (at < code.size()) {
        at = code[at] == u'.' ? skipName(code, at + 1) : code[at] == u'[' ? skipSubscript(code, at + 1) : notFound;
    }
    return at == code.size();
}

/// `save(a, b)`, with no parentheses closing among the arguments.
bool isCallOfPath(Text code)
{
    code = code.substr(0, code.find_last_not_of(u';') + 1);
    if (!code.ends_with(u')')) {
        return false;
    }
    code.remove_suffix(1);
    const size_t open = code.find(u'(', code.rfind(u')') + 1);
    return open != notFound && isPath(code.substr(0, open));
}

bool isFunction(Text code)
{
    const size_t parametersEnd = code.starts_with(u'(') ? code.find(u')') + 1 : skipWhile(code, 0, isNamePart);
    if (parametersEnd > 0 && code.substr(skipWhile(code, parametersEnd, isSpace)).starts_with(u"=>")) {
        return true;
    }
    if (code.substr(0, parametersEnd) != u"function") {
        return false;
    }
    const size_t afterName = skipWhile(code, skipWhile(code, parametersEnd, isSpace), isNamePart);
    return unitAt(code, skipWhile(code, afterName, isSpace)) == u'(';
}

struct Guard {
    Text modifier;
    Text code;
};

constexpr Guard guards[] = {{u"stop", u"$event.stopPropagation();"},
                            {u"prevent", u"$event.preventDefault();"},
                            {u"self", u"if($event.target !== $event.currentTarget)return null;"},
                            {u"ctrl", u"if(!$event.ctrlKey)return null;"},
                            {u"shift", u"if(!$event.shiftKey)return null;"},
                            {u"alt", u"if(!$event.altKey)return null;"},
                            {u"meta", u"if(!$event.metaKey)return null;"},
                            {u"left", u"if('button' in $event && $event.button !== 0)return null;"},
                            {u"middle", u"if('button' in $event && $event.button !== 1)return null;"},
                            {u"right", u"if('button' in $event && $event.button !== 2)return null;"}};

struct KeyAlias {
    Text modifier;
    Text codes;
    Text names;
};

constexpr KeyAlias keyAliases[] = {{u"esc", u"27", uR"(["Esc","Escape"])"},
                                   {u"tab", u"9", uR"("Tab")"},
                                   {u"enter", u"13", uR"("Enter")"},
                                   {u"space", u"32", uR"([" ","Spacebar"])"},
                                   {u"up", u"38", uR"(["Up","ArrowUp"])"},
                                   {u"left", u"37", uR"(["Left","ArrowLeft"])"},
                                   {u"right", u"39", uR"(["Right","ArrowRight"])"},
                                   {u"down", u"40", uR"(["Down","ArrowDown"])"},
                                   {u"delete", u"[8,46]", uR"(["Backspace","Delete","Del"])"}};

template <typename Entry, size_t Size> const Entry *entryFor(const Entry (&table)[Size], Text modifier)
{
    const Entry *const entry = std::ranges::find(table, modifier, &Entry::modifier);
    return entry != std::end(table) ? entry : nullptr;
}

/// Any modifier without a meaning of its own names a key. `left` and `right` name both a key and a button.
void writeKeyFilter(TextBuilder &out, const Qualifiers &qualifiers)
{
    bool anyKey = false;
    for (const Text modifier : qualifiers.modifiers) {
        const KeyAlias *const alias = entryFor(keyAliases, modifier);
        if (alias == nullptr && (entryFor(guards, modifier) != nullptr || modifier == u"exact")) {
            continue;
        }
        out << (std::exchange(anyKey, true) ? u"&&"sv : u"if(!$event.type.indexOf('key')&&"sv);
        if (const std::optional<QString> keyCode = leadingNonZeroInteger(modifier)) {
            out << u"$event.keyCode!=="sv << *keyCode;
        } else {
            out << u"_k($event.keyCode,"sv << Quoted{modifier} << u','
                << (alias != nullptr ? alias->codes : u"undefined") << u",$event.key,"sv
                << (alias != nullptr ? alias->names : u"undefined") << u')';
        }
    }
    out << (anyKey ? u")return null;"sv : u""sv);
}

void writeExactGuard(TextBuilder &out, const Qualifiers &qualifiers)
{
    out << u"if("sv;
    bool any = false;
    for (const Text key : {u"ctrl"sv, u"shift"sv, u"alt"sv, u"meta"sv}) {
        if (!qualifiers.has(key)) {
            out << (std::exchange(any, true) ? u"||$event."sv : u"$event."sv) << key << u"Key"sv;
        }
    }
    out << u")return null;"sv;
}

void writeGuards(TextBuilder &out, const Qualifiers &qualifiers)
{
    writeKeyFilter(out, qualifiers);
    for (const Text modifier : qualifiers.modifiers) {
        if (const Guard *const guard = entryFor(guards, modifier)) {
            out << guard->code;
        } else if (modifier == u"exact") {
            writeExactGuard(out, qualifiers);
        }
    }
}

} // namespace

void writeHandler(TextBuilder &out, const Fact &listener)
{
    const Text code = listener.value;
    const bool path = isPath(code);
    const bool function = !path && isFunction(code);
    if ((path || function) && !listener.hasModifiers()) {
        out << code;
        return;
    }
    out << u"function($event){"sv;
    if (listener.hasModifiers()) {
        writeGuards(out, *listener.qualifiers);
    }
    if (path) {
        out << u"return "sv << code << u".apply(null, arguments)"sv;
    } else if (function) {
        out << u"return ("sv << code << u").apply(null, arguments)"sv;
    } else {
        out << (isCallOfPath(code) ? u"return "sv : u""sv) << code;
    }
    out << u'}';
}

} // namespace vuescope::vue2
