#pragma once

#include "parser/text/entities.h"
#include "parser/text/template.h"

namespace vuescope {

/// Finds where the pieces of a decoded or condensed value stand in the template.
class ValueLocator {
public:
    /// `value` was made from the template's text at `raw`, by decoding `entities` and perhaps condensing.
    ValueLocator(const Template &source, Text value, Span raw, EntitySet entities);

    /// The place of `piece` if it is a view into the value, and otherwise that of the whole value.
    Span locate(Text piece) const;

private:
    Text m_value;
    Span m_raw;
    /// For each unit of the value and for its end, the index in the raw text. Empty where the two are the same.
    std::vector<int> m_origins;
};

} // namespace vuescope
