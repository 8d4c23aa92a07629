#pragma once

#include "parser/tree/context.h"

namespace vuescope {

/// The first thing in a template that only Vue 3 accepts. TypeScript is looked for only if `hasErrors`.
std::optional<Span> findVue3Syntax(const Tree &tree, const Template &source, bool hasErrors);

} // namespace vuescope
