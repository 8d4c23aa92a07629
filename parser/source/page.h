#pragma once

#include "parser/source/file_templates.h"

namespace vuescope {

/// Whether the file has a part that a template does not: a doctype, `<html>`, `<head>` or `<body>`, a named
/// template at the top level, or a script beside other markup.
bool looksLikePage(const Dialect &dialect, const QString &file);

/// Finds the templates that `$mount` would find in an HTML page, in source order.
FileTemplates searchPage(const Dialect &dialect, const QString &file);

} // namespace vuescope
