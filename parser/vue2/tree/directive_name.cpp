#include "parser/vue2/tree/directive_name.h"

#include "parser/text/search.h"
#include "parser/text/text_builder.h"

namespace vuescope::vue2 {

std::optional<Text> dynamicArgument(Text argument)
{
    if (argument.starts_with(u'[') && argument.ends_with(u']') && std::ranges::none_of(argument, isLineTerminator)) {
        return argument.substr(1, argument.size() - 2);
    }
    return std::nullopt;
}

[[gnu::flatten]] DirectiveName::DirectiveName(Text attributeName, Arena &arena)
{
    const Text bare = containsAny(attributeName, u'.') ? takeModifiers(attributeName, arena) : attributeName;
    if (bare.front() == u':' || hasPrefix(bare, u"v-bind:"sv)) {
        kind = Kind::Bind;
        setArgument(bare.substr(bare.front() == u':' ? 1 : u"v-bind:"sv.size()));
    } else if (bare.front() == u'@' || hasPrefix(bare, u"v-on:"sv)) {
        kind = Kind::On;
        setArgument(bare.substr(bare.front() == u'@' ? 1 : u"v-on:"sv.size()));
    } else {
        name = bare.substr(bare.front() == u'#' ? 1 : 2);
        const size_t lastLine = containsAny(name, u':') ? name.find_last_of(u"\n\r\u2028\u2029") + 1 : name.size();
        if (const size_t colon = name.find(u':', lastLine); colon != notFound) {
            setArgument(name.substr(colon + 1));
            // With nothing after it, the colon stays in the name.
            name = name.substr(0, colon + 1 < name.size() ? colon : notFound);
        }
    }
}

void DirectiveName::setArgument(Text text)
{
    const std::optional<Text> inner = dynamicArgument(text);
    dynamic = inner.has_value();
    argument = inner.value_or(text);
}

/// Modifiers are the dotted words after the last `]`. A dot without a word stays in the name.
[[gnu::noinline]] Text DirectiveName::takeModifiers(Text attributeName, Arena &arena)
{
    const size_t firstDot = attributeName.find(u'.', attributeName.rfind(u']') + 1);
    Text bare = attributeName.substr(0, firstDot);
    size_t strayDots = 0;
    for (size_t dot = firstDot, next = 0; dot != notFound; dot = next) {
        next = attributeName.find(u'.', dot + 1);
        const Text modifier = attributeName.substr(dot + 1, next - dot - 1);
        if (modifier.empty()) {
            ++strayDots;
        } else {
            modifiers.append(arena, modifier);
        }
    }
    if (strayDots > 0) {
        bare = arena.join({bare, std::u16string(strayDots, u'.')});
    }
    return bare;
}

} // namespace vuescope::vue2
