#pragma once

#include "app/migration/fix_plan.h"

namespace vuescope {

struct WriteOutcome {
    FixPlan written;
    /// A sentence for each group that was left as it is.
    QStringList failures;
};

/// Writes each group whole or not at all, and none with a file that no longer holds `before`.
WriteOutcome writePlan(const FixPlan &plan);

/// The plan that takes back one that has been written.
FixPlan reversed(FixPlan plan);

} // namespace vuescope
