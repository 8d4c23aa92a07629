#pragma once

#include "parser/text/arena.h"

#include <vector>

namespace vuescope::vue2 {

/// Splits `a | f | g(1)` into `a`, `f` and `g(1)`, each trimmed. It misjudges the same slashes as Vue.
std::vector<Text> splitAtFilters(Text expression);
/// The trimmed expression, with its filters turned into calls of `_f`.
Text withFiltersApplied(Text expression, Arena &arena);

} // namespace vuescope::vue2
