#pragma once

#include "parser/text/template.h"
#include "parser/vue2/tree/tree.h"

namespace vuescope::vue2 {

/// Checks the invariants of a finished tree. Returns the first one that is broken, or an empty string.
QString verifyTree(const Tree &tree, const Template &source);

} // namespace vuescope::vue2
