#pragma once

#include "parser/view/render_code.h"
#include "parser/vue3/transform/piece.h"
#include "parser/vue3/tree/context.h"

namespace vuescope::vue3 {

/// Writes the module or the function body, with its links. Throws PastLimit where indentation would swell it too far.
/// If the tracer stops it, `code` has what was written so far.
void generateCode(Context &context, const Program &program, GeneratedFunction &code);

} // namespace vuescope::vue3
