#pragma once

#include "parser/source/file_templates.h"

namespace vuescope {

/// Finds the template block of a single-file component, as Vue's `parseComponent` does.
FileTemplates splitComponent(const QString &file);

} // namespace vuescope
