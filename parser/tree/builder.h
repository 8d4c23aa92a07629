#pragma once

#include "parser/tree/context.h"

namespace vuescope {

/// Scans the template into `context.tree`. Past limits::nesting it reports that, leaves no tree, and returns false.
bool buildTree(Context &context);

} // namespace vuescope
