#pragma once

#include "parser/source/analyzed_file.h"

#include "parser/diagnostics/diagnostic.h"
#include "parser/source/block.h"
#include "parser/view/embedded_code.h"

// The findings that are about JavaScript.
namespace vuescope {

/// For the template block's own attributes, and for the names that scripts share with templates.
Diagnostics findMigrationWorkInBlocks(const FileAnalysis &file);

/// Reports each member of the instance that `piece` reads and Vue 3 lacks.
void findRemovedMembers(const EmbeddedCode &piece, const Template &source, DiagnosticCollector &findings);

} // namespace vuescope
