#pragma once

#include "parser/tree/context.h"

namespace vuescope {

/// Warns where a browser would change the markup before Vue reads it from the page.
Diagnostics checkBrowserMarkup(const Tree &tree, const Template &source);

} // namespace vuescope
