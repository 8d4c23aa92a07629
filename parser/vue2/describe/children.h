#pragma once

#include "parser/view/nodes.h"
#include "parser/vue2/tree/tree.h"

// The tree as people browse it: branches and scoped slots are children too, and so are elements still open.
namespace vuescope::vue2 {

NodeShape shapeIn(const Tree &tree, const Node &node);
/// Null gives the top level.
std::vector<Child> childrenIn(const Tree &tree, const Node *node);
bool hasChildrenIn(const Tree &tree, const Node &node);

} // namespace vuescope::vue2
