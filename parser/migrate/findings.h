#pragma once

#include "parser/view/view.h"

namespace vuescope {

/// What in a Vue 2 template works differently in Vue 3, or not at all. Any other view has none.
Diagnostics findMigrationWork(const View &view);

} // namespace vuescope
