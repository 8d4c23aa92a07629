#pragma once

#include "parser/text/entities.h"
#include "parser/text/range.h"

namespace vuescope {

/// The attribute names that the compiler asks for. A name that can be bound is followed by its `:` and its
/// `v-bind:` spelling, in that order.
enum class Known : uint8_t {
    Other = 0,
    Key = 1,
    Ref = 4,
    Slot = 7,
    Name = 10,
    Is = 13,
    Class = 16,
    Style = 19,
    Type = 22,
    Value = 25,
    TrueValue = 28,
    FalseValue = 31,
    VPre = 34,
    VFor = 35,
    VIf = 36,
    VElseIf = 37,
    VElse = 38,
    VOnce = 39,
    VModel = 40,
    VBind = 41,
    Scope = 42,
    SlotScope = 43,
    InlineTemplate = 44,
    /// Any spelling of `v-slot`, with any argument.
    VSlot = 45,
};

inline constexpr size_t knownNameCount = static_cast<size_t>(Known::VSlot) + 1;

constexpr Known shorthandOf(Known name) { return static_cast<Known>(static_cast<int>(name) + 1); }
constexpr Known longhandOf(Known name) { return static_cast<Known>(static_cast<int>(name) + 2); }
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
    /// The references that the value was decoded for. `None` where it holds no `&`.
    EntitySet entities = EntitySet::None;
    /// False promises that the value holds no filter and no interpolation.
    bool mayHoldMarkup = true;
    bool hasDynamicArgument = false;
    /// Still in Vue's `attrsList`.
    bool listed = true;
    /// In Vue's `attrsMap`: the last of its name.
    bool mapped = true;
    /// Added by the compiler when it splits an input, and placed at the attribute that caused that.
    bool synthetic = false;

    Span nameSpan() const { return synthetic ? span : Span{span.start, span.start + lengthOf(name)}; }
    bool isDirective() const
    {
        return name[0] == u':' || name[0] == u'@' || name[0] == u'#' || hasPrefix(name, u"v-"sv);
    }
};

} // namespace vuescope
