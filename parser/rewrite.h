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
    /// The new text on the goal's Vue. Nothing if no fix was made.
    std::optional<FileAnalysis> built{};
};

/// Applies fixes in rounds until none is left. A fix that would add an error on the goal's Vue is left out. `file` must
/// have been analysed with `migration`.
Rewritten rewriteFile(FileAnalysis file, FixGoal goal, const ProjectFacts &facts, SyntaxChecker &checker);

/// The file with all of `edits`. Nothing if two of them meet, or if they add an error on the goal's Vue.
std::optional<Rewritten> soundlyEdited(const FileAnalysis &file, const std::vector<Edit> &edits, FixGoal goal,
                                       SyntaxChecker &checker);

} // namespace vuescope
