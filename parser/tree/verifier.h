#pragma once

#include "parser/source/template.h"
#include "parser/tree/tree.h"

namespace vuescope {

/// Checks the invariants of a finished tree. Returns the first one that is broken, or an empty string.
QString verifyTree(const Tree &tree, const Template &source);

} // namespace vuescope
