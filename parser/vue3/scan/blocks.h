#pragma once

#include "parser/vue3/tree/context.h"

namespace vuescope::vue3 {

/// Reports what Vue refuses among the top-level blocks of a component.
void checkBlocks(Context &context, std::span<Node *const> topLevel);

} // namespace vuescope::vue3
