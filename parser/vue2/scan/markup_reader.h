#pragma once

#include "parser/view/dialect.h"

namespace vuescope::vue2 {

/// Lists what the scanner finds in a whole file.
Markup scanMarkup(Text file, Dialect::Reading reading);

} // namespace vuescope::vue2
