#pragma once

#include "parser/view/nodes.h"

// Finding one's way in any tree.
namespace vuescope {

using NodePath = std::vector<Child>;

/// From the top level down to the innermost node at `offset`. Empty if there is none.
NodePath pathAt(const Nodes &nodes, int offset);
/// The same from among `children` down.
NodePath pathAt(const Nodes &nodes, std::vector<Child> children, int offset);
/// Empty if the node is not in the tree.
NodePath pathTo(const Nodes &nodes, NodeId node);

/// A path as code would follow it from the root: `children[2].ifConditions[1].block`.
QString accessPath(const NodePath &path);

} // namespace vuescope
