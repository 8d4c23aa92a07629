#pragma once

#include "parser/text/offset_map.h"
#include "parser/text/text_builder.h"

namespace vuescope {

/// Appends generated code to `out`, laid out for reading, and returns where each of its units went. Only the white
/// space between tokens changes, and the user's own line breaks are kept, so the meaning stays.
OffsetMap appendIndented(Text code, TextBuilder &out);

} // namespace vuescope
