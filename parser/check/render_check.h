#pragma once

#include "parser/check/syntax_checker.h"
#include "parser/codegen/render_code.h"

namespace vuescope {

/// Checks the generated functions as a whole, and places each fault in the template. It passes over attributes and
/// texts that already have an error in `known`, which is sorted. Valid code gives no diagnostic.
Diagnostics checkRenderCode(const RenderCode &code, const Template &source, const Diagnostics &known,
                            SyntaxChecker &checker);

} // namespace vuescope
