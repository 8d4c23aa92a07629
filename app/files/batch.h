#pragma once

#include "app/files/vue_project.h"

#include <QStringList>

#include <atomic>

namespace vuescope {

/// Calls `work` on `count` threads, and waits for them. Each has a checker, and the stack for the deepest template.
/// Throws std::bad_alloc if none can start.
void runOnAnalysisThreads(size_t count, const std::function<void(SyntaxChecker &)> &work);

/// Calls `work` for each index below `count`, on all cores, and returns when all calls have.
void forEachOnAllCores(size_t count, const std::function<void(size_t, SyntaxChecker &)> &work,
                       const std::atomic_bool *cancelled = nullptr);

struct CheckedFile {
    QString path;
    /// Why the file could not be read. Empty if it could.
    QString error;
    FileAnalysis analysis;
};

/// Reads and checks files, for the command line and the window alike. Threads may share it.
class FileChecker {
public:
    explicit FileChecker(ReadingChoices choices) : m_choices(std::move(choices)) {}

    /// `-` is standard input.
    CheckedFile check(const QString &path, SyntaxChecker &checker, const TracerSource &tracers = {});

private:
    ReadingChoices m_choices;
    VueProjects m_projects;
};

} // namespace vuescope
