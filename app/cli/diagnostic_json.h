#pragma once

#include "parser/migrate/upgrade/upgrader.h"
#include "parser/text/line_index.h"
#include "parser/view/json_writer.h"

namespace vuescope::cli {

/// Finds both kinds of fix for one file.
struct FixSources {
    explicit FixSources(const FileAnalysis &file) : fixer(file), upgrader(file) {}

    Fixer fixer;
    Upgrader upgrader;
};

/// Writes the `diagnostics` field. With `lines`, each gets its line and column too.
void writeDiagnostics(JsonWriter &json, const Diagnostics &diagnostics, FixSources &fixes,
                      const LineIndex *lines = nullptr);
void writeRange(JsonWriter &json, Range range, const LineIndex *lines = nullptr);
/// Writes `file` and, for a template in a page, `template`.
void writeOrigin(JsonWriter &json, const QString &path, const Template *source);

} // namespace vuescope::cli
