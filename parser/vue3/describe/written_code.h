#pragma once

#include "parser/view/embedded_code.h"
#include "parser/view/result.h"
#include "parser/vue3/describe/node_index.h"

namespace vuescope::vue3 {

bool hasWrittenCode(const ShownNode &shown);
std::vector<CodeHolder> writtenCodeOf(const ShownNode &shown, const Analysis &analysis);
NodeScope scopeOpenedBy(const ShownNode &shown, const Analysis &analysis);

} // namespace vuescope::vue3
