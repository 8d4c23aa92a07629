#pragma once

#include "parser/vue3/transform/piece.h"
#include "parser/vue3/tree/context.h"

namespace vuescope::vue3 {

/// Makes the transformed tree and its code from the parse tree, and reports what only that shows.
void transformTree(Context &context, Program &program);

} // namespace vuescope::vue3
