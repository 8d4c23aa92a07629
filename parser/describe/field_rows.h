#pragma once

#include "parser/source/template.h"
#include "parser/tree/node.h"

namespace vuescope {

/// A field on one line. Each entry of a list or a map is a row of its own, such as `events.click`.
struct FieldRow {
    QString name;
    QString value;
    Span origin;
};

/// Every field of the node but the attribute maps, which attributeFates gives.
std::vector<FieldRow> fieldRows(const Node &node, const Template &source);

} // namespace vuescope
