#pragma once

#include "parser/text/text_builder.h"
#include "parser/vue2/tree/node.h"

namespace vuescope::vue2 {

/// Writes the function that handles one event: the user's code inside the guards that its modifiers ask for.
void writeHandler(TextBuilder &out, const Fact &listener);

} // namespace vuescope::vue2
