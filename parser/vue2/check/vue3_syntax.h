#pragma once

#include "parser/vue2/tree/context.h"

namespace vuescope::vue2 {

/// The first thing in a template that only Vue 3 accepts. TypeScript is looked for only if `hasErrors`.
std::optional<Span> findVue3Syntax(const Tree &tree, const Template &source, bool hasErrors);

} // namespace vuescope::vue2
