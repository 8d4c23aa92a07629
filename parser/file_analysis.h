#pragma once

#include "parser/js/syntax_checker.h"
#include "parser/source/analyzed_file.h"

#include <functional>

namespace vuescope {

/// The language of the Vue that `options` name.
const Dialect &dialectFor(const Options &options);

/// Gives each template of a file its tracer, or null.
using TracerSource = std::function<Tracer *()>;

/// Finds the file's templates and analyses each.
FileAnalysis analyzeFile(const QString &text, const FileSettings &settings, SyntaxChecker &checker,
                         const TracerSource &tracers = {});

/// Adds the checks that can be slow on a large broken file: of the whole render function, for Vue 3 syntax, and for
/// what Vue 3 refuses.
void addLateChecks(FileAnalysis &file, SyntaxChecker &checker);

/// How a file that has been read as Vue 2 will be read once its project is on Vue 3.
FileSettings settingsOnVue3(const FileAnalysis &file);

/// What Vue 3 would make differently of a template that was read as Vue 2.
Diagnostics migrationWorkIn(const View &view);

/// The result for a file that is too large to be read.
FileAnalysis refuseOversizedFile();

} // namespace vuescope
