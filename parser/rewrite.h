#pragma once

#include "parser/file_analysis.h"
#include "parser/migrate/upgrade/upgrader.h"

namespace vuescope {

enum class FixGoal : uint8_t { PresentVue, Vue3 };

/// A diagnostic that is still there, and why. Its range is in the rewritten text.
struct Leftover {
    Diagnostic diagnostic;
    QString whyNot;
};

struct Rewritten {
    /// The new text, read as the file was.
    FileAnalysis file;
    std::vector<Leftover> left{};
};

/// Applies fixes in rounds until none is left. A fix that would add an error on the goal's Vue is left out. `file` must
/// have been analysed with `migration`.
Rewritten rewriteFile(FileAnalysis file, FixGoal goal, const ProjectFacts &facts, SyntaxChecker &checker);

/// Whether `after` has an error on the goal's Vue that `before` has not. Both are analyses as Vue 2.
bool addsErrors(const FileAnalysis &before, const QString &after, FixGoal goal, SyntaxChecker &checker);

} // namespace vuescope
