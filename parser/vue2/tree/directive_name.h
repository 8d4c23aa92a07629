#pragma once

#include "parser/text/arena.h"

#include <optional>

namespace vuescope::vue2 {

/// A directive's attribute name, such as `v-on:[event].stop`, taken apart as Vue does it.
struct DirectiveName {
    enum class Kind : uint8_t { Bind, On, Other };

    /// `attributeName` must be that of a directive.
    DirectiveName(Text attributeName, Arena &arena);

    Kind kind = Kind::Other;
    /// For Other: `model`, `show` and so on. `v-bind` and `v-on` without an argument are of that kind.
    Text name;
    /// Without its brackets. Bind and On always have one.
    std::optional<Text> argument;
    bool dynamic = false;
    /// Views into the attribute's name, as written, repeats included.
    ArenaList<Text> modifiers;

    bool has(Text modifier) const { return !modifiers.empty() && std::ranges::contains(modifiers, modifier); }

private:
    Text takeModifiers(Text attributeName, Arena &arena);
    void setArgument(Text text);
};

/// What stands between the brackets, if `argument` is a dynamic one.
std::optional<Text> dynamicArgument(Text argument);

} // namespace vuescope::vue2
