#pragma once

#include "parser/vue2/tree/context.h"

namespace vuescope::vue2 {

/// Marks the nodes that never change, and among them the roots that are worth hoisting.
void markStaticNodes(Context &context);

} // namespace vuescope::vue2
