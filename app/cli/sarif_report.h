#pragma once

#include "app/cli/inputs.h"

// A SARIF 2.1.0 log in three parts, so that results can be printed as they arrive.
namespace vuescope::cli::sarif {

QString opening();
/// One file's results, separated by commas.
QString results(const CheckedFile &checked, const Diagnostics &diagnostics);
QString closing(const Inputs &inputs);

} // namespace vuescope::cli::sarif
