#pragma once

#include "parser/vue2/tree/context.h"

namespace vuescope::vue2 {

/// Scans the template into `context.tree`. Past limits::nesting it reports that, leaves no tree, and returns false.
bool buildTree(Context &context);

} // namespace vuescope::vue2
