#pragma once

#include "parser/diagnostics/diagnostic.h"

namespace vuescope {

/// `2 errors, 1 tip`, or `no problems`, in the current language.
QString countsText(const SeverityCounts &counts);

} // namespace vuescope
