#pragma once

#include "parser/options/release.h"
#include "parser/vue2/tree/context.h"

namespace vuescope::vue2 {

/// For a project from before Vue 2.6: warns of the syntax that its Vue takes for something else.
Diagnostics findNewerSyntax(const Tree &tree, const Template &source, Release projectVue);

} // namespace vuescope::vue2
