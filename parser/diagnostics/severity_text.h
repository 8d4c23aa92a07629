#pragma once

#include "parser/diagnostics/diagnostic.h"

namespace vuescope {

/// `2 errors, 1 tip`, or `no problems`, in the current language.
QString countsText(const SeverityCounts &counts);

/// What a code's severity and origin mean for the template, as a sentence in the current language.
QString meaningOf(const CatalogueEntry &entry);

} // namespace vuescope
