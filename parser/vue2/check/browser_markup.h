#pragma once

#include "parser/vue2/tree/context.h"

namespace vuescope::vue2 {

/// Warns where a browser would change the markup before Vue reads it from the page.
Diagnostics checkBrowserMarkup(const Tree &tree, const Template &source);

} // namespace vuescope::vue2
