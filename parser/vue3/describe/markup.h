#pragma once

#include "parser/view/dialect.h"
#include "parser/vue3/tree/node.h"

namespace vuescope::vue3 {

Markup markupOf(const Tree &tree);
Markup scanMarkup(Text file, Dialect::Reading reading, const Options &options);

} // namespace vuescope::vue3
