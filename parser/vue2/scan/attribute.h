#pragma once

#include "parser/text/entities.h"
#include "parser/view/markup.h"

namespace vuescope::vue2 {

/// The attribute names that the compiler asks for.
enum class Known : uint8_t {
    Other,
    // The names that can be bound.
    Key,
    Ref,
    Slot,
    Name,
    Is,
    Class,
    Style,
    Type,
    Value,
    TrueValue,
    FalseValue,
    // The same after `:`.
    ShortKey,
    ShortRef,
    ShortSlot,
    ShortName,
    ShortIs,
    ShortClass,
    ShortStyle,
    ShortType,
    ShortValue,
    ShortTrueValue,
    ShortFalseValue,
    // The same after `v-bind:`.
    LongKey,
    LongRef,
    LongSlot,
    LongName,
    LongIs,
    LongClass,
    LongStyle,
    LongType,
    LongValue,
    LongTrueValue,
    LongFalseValue,
    // The names that have one spelling.
    VPre,
    VFor,
    VIf,
    VElseIf,
    VElse,
    VOnce,
    VModel,
    VBind,
    Scope,
    SlotScope,
    InlineTemplate,
    /// Any spelling of `v-slot`, with any argument.
    VSlot,
};

using vuescope::indexOf;
constexpr size_t indexOf(Known name) { return static_cast<size_t>(name); }
constexpr uint64_t bitOf(Known name) { return uint64_t{1} << indexOf(name); }
inline constexpr size_t knownNameCount = indexOf(Known::VSlot) + 1;

/// The spelling of a name that can be bound which stands in the same row of Known as `key`.
constexpr Known spelledLike(Known key, Known name)
{
    return static_cast<Known>(indexOf(key) + indexOf(name) - indexOf(Known::Key));
}
constexpr Known shorthandOf(Known name) { return spelledLike(Known::ShortKey, name); }
constexpr Known longhandOf(Known name) { return spelledLike(Known::LongKey, name); }
static_assert(shorthandOf(Known::FalseValue) == Known::ShortFalseValue &&
              longhandOf(Known::FalseValue) == Known::LongFalseValue);

Known knownName(Text name);

struct Attribute {
    Text name;
    /// With entities decoded.
    Text value;
    /// From the name to the closing quote.
    Span span;
    /// Between the quotes.
    Span valueSpan;
    Known known = Known::Other;
    /// The references that the value was decoded for. `None` where it can hold none.
    EntitySet entities = EntitySet::None;
    /// False promises that the value holds no filter, and unless it is a binding, no interpolation.
    bool mayHoldMarkup = true;
    bool hasDynamicArgument = false;
    /// Still in Vue's `attrsList`.
    bool listed = true;
    /// In Vue's `attrsMap`: the last of its name.
    bool mapped = true;
    /// Added by a plug-in, or by the compiler when it splits an input. It has the place of a written one.
    bool synthetic = false;

    Span nameSpan() const { return synthetic ? span : Span{span.start, span.start + lengthOf(name)}; }
    bool isDirective() const { return isDirectiveName(name); }
    /// Whether it is `bindable` in any of its three spellings.
    bool spells(Known bindable) const
    {
        return known == bindable || known == shorthandOf(bindable) || known == longhandOf(bindable);
    }
};

} // namespace vuescope::vue2
