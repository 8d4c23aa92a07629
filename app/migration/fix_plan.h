#pragma once

#include "app/project/file_checker.h"
#include "parser/rewrite.h"
#include "parser/run/behaviour.h"

namespace vuescope {

/// What is to become of one file.
struct PlannedFile {
    /// As it was given.
    QString path;
    QString before;
    QString after;
    /// How many problems the change mends, and those that stay. Their ranges are in `after`.
    int mended = 0;
    std::vector<Leftover> left{};
    Behaviour behaviour{};
    /// Files with the same number are written together, or not at all.
    size_t group = 0;

    bool changes() const { return before != after; }
    bool differs() const { return behaviour.verdict == Behaviour::Verdict::Differs; }
};

using FixPlan = std::vector<PlannedFile>;

struct FixRequest {
    FixGoal goal = FixGoal::PresentVue;
    /// Whether a file that renders differently will be written all the same. If not, no other file depends on it.
    bool acceptsDifferences = false;
};

/// Works out and checks the changes to `files`, which `checker` has checked with migration findings. It runs their
/// templates in the sandbox, and writes nothing. For a worker.
FixPlan planFixes(const std::vector<CheckedFile> &files, const FileChecker &checker, FixRequest request,
                  const std::atomic_bool *cancelled = nullptr);

/// What the application's entry needs once these files are written, in the current language. Empty if nothing.
QString adviceForEntry(const FixPlan &plan);

} // namespace vuescope
