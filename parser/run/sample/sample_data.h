#pragma once

#include "parser/source/analyzed_file.h"

namespace vuescope {

/// What a template is rendered with. docs/preview.md has the format.
struct SampleData {
    QString json;
    /// The names that the template calls. Those that the data lacks show their call.
    QStringList methods;
    /// The keys, at any depth, whose values may decide a branch.
    QStringList switches{};
};

/// Data with all that one of a file's templates reads, and the literal defaults of its component. No code is run.
/// `items` is the length of a list that is made up.
SampleData inferSampleData(const FileAnalysis &file, size_t templateIndex, int items = 3);

/// `json` with the names of `inferred` that it lacks, after its own. Both must be sound.
QString withMissingNames(const QString &json, const QString &inferred);

/// What keeps a text from being sample data, in the current language. Empty if nothing does.
QString problemWithSampleData(const QString &json);

} // namespace vuescope
