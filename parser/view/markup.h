#pragma once

#include "parser/diagnostics/diagnostic.h"

#include "parser/text/arena.h"
#include "parser/text/range.h"
#include "parser/view/node_id.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace vuescope {

struct WrittenAttribute {
    Text name;
    /// With entities decoded.
    Text value;
    /// From the name to the closing quote.
    Span span;

    Span nameSpan() const { return {span.start, span.start + lengthOf(name)}; }

    /// Without its quotes. `text` is what the spans count in.
    std::optional<Span> valueSpanIn(Text text) const
    {
        const Text assignment = trimmed(textIn(text, Span{std::min(nameSpan().end, span.end), span.end}));
        if (assignment.empty()) {
            return std::nullopt;
        }
        const Text raw = trimmed(assignment.substr(1));
        const int quote = int{raw.size() > 1 && isQuote(raw.front()) && raw.back() == raw.front()};
        const auto start = static_cast<int>(raw.data() - text.data());
        return Span{start + quote, start + lengthOf(raw) - quote};
    }
};

/// Whether an attribute's name makes it a directive, in any Vue.
inline bool isDirectiveName(Text name)
{
    return name.starts_with(u':') || name.starts_with(u'@') || name.starts_with(u'#') || hasPrefix(name, u"v-"sv);
}

/// The `<tag` that a start tag begins with.
constexpr Span openingOf(Span startTag, Text tag)
{
    return {startTag.start, std::min(startTag.start + 1 + lengthOf(tag), startTag.end)};
}

struct WrittenElement {
    Text tag;
    Span span;
    Span startTag;
    Span content;
    /// The index of the element that it stands in, or -1.
    int parent = -1;
    /// Where its attributes start among those of the markup, and how many there are.
    size_t firstAttribute = 0;
    size_t attributeCount = 0;
    bool isSelfClosed = false;
    bool lacksEndTag = false;

    // Only in the markup of a view.
    NodeId node = NodeId::None;
    /// It is an element of the platform, and no component.
    bool isNative = false;
    bool isStatic = false;
    /// It is SVG or MathML.
    bool isForeign = false;
};

struct WrittenText {
    Text text;
    int parent = -1;
};

/// Elements as they are written, in source order, before any compiler drops, moves or copies one.
struct Markup {
    std::vector<WrittenElement> elements;
    std::vector<WrittenAttribute> attributes;
    /// Only for a whole page.
    std::vector<WrittenText> texts;
    bool hasDoctype = false;
    /// What Vue 3 reports while it splits a component.
    Diagnostics problems;
    /// Owns the decoded values, unless a view does.
    std::unique_ptr<Arena> arena;

    std::span<const WrittenAttribute> attributesOf(const WrittenElement &element) const
    {
        return std::span(attributes).subspan(element.firstAttribute, element.attributeCount);
    }

    /// Adds an element with its attributes, which have a name, a value and a span each.
    template <typename Attributes> void add(WrittenElement element, Attributes &&written)
    {
        element.firstAttribute = attributes.size();
        for (const auto &attribute : written) {
            attributes.push_back({attribute.name, attribute.value, attribute.span});
        }
        element.attributeCount = attributes.size() - element.firstAttribute;
        elements.push_back(element);
    }
};

} // namespace vuescope
