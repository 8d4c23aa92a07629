#pragma once

#include "parser/js/syntax_checker.h"
#include "parser/vue2/compilation.h"

namespace vuescope::vue2 {

/// Checks the generated functions as a whole, and places each fault in the template. It passes over attributes and
/// texts that already have an error of Vue's. Valid code gives no diagnostic.
Diagnostics checkRenderCode(const Compilation &compilation, SyntaxChecker &checker, const Toolchain *toolchain);

} // namespace vuescope::vue2
