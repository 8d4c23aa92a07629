#pragma once

#include <cstddef>

namespace vuescope {

/// Names a node of one tree. Ids count from 0 in the order of creation, so they are the same in every run over one
/// template.
enum class NodeId : int { None = -1 }; // NOLINT(performance-enum-size): it holds any index.

/// For tables that have an entry for each node.
constexpr size_t indexOf(NodeId id) { return static_cast<size_t>(id); }

} // namespace vuescope
