#pragma once

#include "parser/source/file_templates.h"

namespace vuescope {

/// Finds the blocks of a single-file component, and its template among them.
FileTemplates splitComponent(const Dialect &dialect, const QString &file, const Options &options = {});

} // namespace vuescope
