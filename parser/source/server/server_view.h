#pragma once

#include "parser/source/file_templates.h"

namespace vuescope::server {

/// `blade`, `twig` or `erb`.
bool isServerLanguage(const QString &language);

/// Finds the templates of a page that a server makes, or takes the file for a part of a page's template. The server's
/// own syntax is masked.
FileTemplates searchView(const Dialect &dialect, const QString &file, const QString &language);

} // namespace vuescope::server
