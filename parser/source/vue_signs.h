#pragma once

#include "parser/view/dialect.h"

namespace vuescope {

/// Whether an HTML file has anything of Vue in it. Many other languages write `{{ }}`, `:a` or `@a` too, so those
/// count only where nothing points to one of them.
bool hasSignsOfVue(const Dialect &dialect, const QString &file);

} // namespace vuescope
