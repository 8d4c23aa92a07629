#pragma once

#include "parser/js/parse.h"

namespace vuescope::js {

/// Fills in the tree's scopes, bindings and names, and reports the errors that only those show.
void resolveNames(Node &root, const ParseOptions &options, Tree &tree);

} // namespace vuescope::js
