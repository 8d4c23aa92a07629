#pragma once

#include "parser/tree/context.h"

namespace vuescope {

/// Marks the nodes that never change, and among them the roots that are worth hoisting.
void markStaticNodes(Context &context);

/// Why a node is not static, as a clause in the current language.
QString reasonText(Staticness staticness);

} // namespace vuescope
