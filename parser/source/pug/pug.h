#pragma once

#include "parser/diagnostics/diagnostic.h"
#include "parser/text/template.h"

#include <expected>

namespace vuescope::pug {

bool isPugLanguage(QStringView language);

/// The HTML that a build makes of `written`, which leads back to the Pug in the file, or else why there is none.
/// Nothing in it is run.
std::expected<Template, Diagnostic> convert(const Template &written);

} // namespace vuescope::pug
