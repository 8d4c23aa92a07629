#pragma once

#include "app/project/file_checker.h"

namespace vuescope::cli {

/// A file's diagnostics for people: each with its place, a code frame and advice.
QString textReport(const CheckedFile &checked, const Diagnostics &diagnostics, bool color);

} // namespace vuescope::cli
