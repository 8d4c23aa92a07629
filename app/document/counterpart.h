#pragma once

#include "app/project/reading.h"
#include "parser/file_analysis.h"
#include "parser/inspect/compare/version_diff.h"

#include <memory>
#include <vector>

namespace vuescope {

/// A file as the other major version of Vue reads it, and how that differs.
struct Counterpart {
    /// The choices that read a file as the major version that `own` does not name.
    static ReadingChoices choicesBeside(const FileSettings &own, ReadingChoices choices, const ProjectSetup &setup);
    /// Compares two analyses of one text.
    static Counterpart of(const FileAnalysis &own, std::shared_ptr<const FileAnalysis> file);

    /// Null for a view that has no partner.
    VersionDiffPtr diffFor(const View *view) const;
    /// Returns whether they found anything.
    bool addLateChecks(SyntaxChecker &checker);

    /// Null while the versions are not being compared.
    std::shared_ptr<const FileAnalysis> file;
    std::vector<VersionDiffPtr> diffs;
};

} // namespace vuescope
