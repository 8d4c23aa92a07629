#pragma once

#include "parser/text/text.h"

namespace vuescope::vue2 {

/// What Vue knows about a tag name, looked up once.
class TagTraits {
public:
    enum Trait : uint16_t {
        Html = 1U << 0U,
        Svg = 1U << 1U,
        Void = 1U << 2U,
        ClosedBySibling = 1U << 3U,
        ClosesParagraph = 1U << 4U,
        RawText = 1U << 5U,
        IgnoresFirstNewline = 1U << 6U,
        BuiltIn = 1U << 7U,
        HasValueProperty = 1U << 8U,
        // Single tags that the compiler asks about for every element.
        Paragraph = 1U << 9U,
        Pre = 1U << 10U,
        TemplateTag = 1U << 11U,
        Slot = 1U << 12U,
        Input = 1U << 13U,
        ScriptOrStyle = 1U << 14U,
        Math = 1U << 15U,
    };

    TagTraits() = default;
    explicit TagTraits(Text name);

    /// Whether any of `traits` applies.
    bool is(unsigned traits) const { return (m_traits & traits) != 0; }
    /// Whether Vue takes the name for an element of the platform, and so not for a component.
    bool isReserved() const { return is(Html | Svg); }

private:
    uint16_t m_traits = 0;
};

} // namespace vuescope::vue2
