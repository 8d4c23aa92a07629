#pragma once

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"
#include "app/files/batch.h"

namespace vuescope::cli {

ExitStatus runCheck(const Arguments &arguments);
ExitStatus runDump(const Arguments &arguments);
ExitStatus runTrace(const Arguments &arguments);
ExitStatus runQuery(const Arguments &arguments);

} // namespace vuescope::cli
