#pragma once

#include "parser/file_analysis.h"

namespace vuescope::test {

/// Runs the whole pipeline, with tracing, and checks what must hold for any input. Returns the first thing that
/// does not, or an empty string. `choice` picks the steps and positions that are looked at closely.
QString firstBrokenInvariant(const QString &text, const FileSettings &settings, unsigned choice);

/// One of a few settings that between them use every option.
FileSettings settingsNumber(unsigned number);

} // namespace vuescope::test
