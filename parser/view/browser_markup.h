#pragma once

#include "parser/view/view.h"

namespace vuescope {

/// Warns where a browser would change the markup before Vue reads it from the page. Other templates get nothing.
Diagnostics checkBrowserMarkup(const View &view);

} // namespace vuescope
