#pragma once

#include "parser/view/dialect.h"

namespace vuescope::vue2 {

/// The language of Vue 2.6 and 2.7. Its views are Compilations.
const Dialect &dialect();

} // namespace vuescope::vue2
