#pragma once

#include "parser/source/file_templates.h"
#include "parser/tree/tree.h"

namespace vuescope {

/// What in a template works differently in Vue 3, or not at all.
Diagnostics findMigrationWork(const Tree &tree, const Template &source);
/// The same for the template block's own attributes, and for the names that scripts share with templates.
Diagnostics findMigrationWorkOutsideTemplates(const QString &file, const FileTemplates &found);

} // namespace vuescope
