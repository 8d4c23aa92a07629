#pragma once

#include "app/cli/inputs.h"
#include "app/jobs/workers.h"

// Each runs on a worker.
namespace vuescope::cli {

ExitStatus runCheck(const Arguments &arguments);
ExitStatus runFix(const Arguments &arguments);
ExitStatus runDump(const Arguments &arguments);
ExitStatus runTrace(const Arguments &arguments);
ExitStatus runQuery(const Arguments &arguments);
ExitStatus runRender(const Arguments &arguments);

} // namespace vuescope::cli
