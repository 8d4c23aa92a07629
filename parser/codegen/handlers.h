#pragma once

#include "parser/text/text_builder.h"
#include "parser/tree/node.h"

namespace vuescope {

/// Writes the function that handles one event: the user's code inside the guards that its modifiers ask for.
void writeHandler(TextBuilder &out, const Fact &listener);

} // namespace vuescope
