#pragma once

#include "parser/options/release.h"
#include "parser/tree/context.h"

namespace vuescope {

/// Warns of `v-slot` and dynamic arguments, which the project's older Vue takes for something else.
Diagnostics findSyntaxFromVue26(const Tree &tree, const Template &source, Release projectVue);

} // namespace vuescope
