#pragma once

#include "parser/view/nodes.h"

namespace vuescope {

/// A field on one line. Each entry of a list or a map is a row of its own, such as `events.click`.
struct FieldRow {
    QString name;
    QString value;
    Span origin;
    /// False for a position and for the count of the children, which change when other nodes do.
    bool isOwn = true;
    /// The value has strings between backticks, and is not one string as it is.
    bool marksStrings = false;
};

/// Every field of the node but those that hold its attributes as written.
std::vector<FieldRow> fieldRows(const Nodes &nodes, NodeId node);

} // namespace vuescope
