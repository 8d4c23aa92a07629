#pragma once

#include "parser/text/text.h"

namespace vuescope::vue2 {

/// What a runtime helper such as `_c` does, in the current language. Empty for any other name.
QString helperDescription(Text name);

} // namespace vuescope::vue2
