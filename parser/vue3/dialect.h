#pragma once

#include "parser/view/dialect.h"

namespace vuescope::vue3 {

/// The language of Vue 3.5.
const Dialect &dialect();

} // namespace vuescope::vue3
