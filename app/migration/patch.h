#pragma once

#include "app/migration/fix_plan.h"

#include <expected>

namespace vuescope {

/// The change as `git apply` takes it, under `name`, or else why there is none.
std::expected<QString, QString> patchFor(const PlannedFile &file, const QString &name);

} // namespace vuescope
