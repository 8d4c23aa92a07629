#pragma once

#include "parser/js/syntax_checker.h"

#include <atomic>
#include <functional>

// The threads on which all analysis runs. Each has the stack for the deepest template.
namespace vuescope {

/// Starts `work` on an idle worker, or on a new one. False if there is neither. `work` must not throw.
[[nodiscard]] bool startOnWorker(std::function<void()> work);
/// Calls `work`, and returns why it could not be finished, or nothing.
[[nodiscard]] QString failureOf(const std::function<void()> &work);
/// The same on a worker, for a caller that has nothing else to do.
[[nodiscard]] QString runOnWorker(const std::function<void()> &work);
QString noWorkerReason();

/// For a worker: the checker that belongs to it.
SyntaxChecker &workerChecker();
/// Calls `work` for each index below `count`, with the help of the other cores where threads can start.
/// The caller takes its share, so analysis needs a worker as the caller. An exception ends it, and is thrown here.
void forEachOnAllCores(size_t count, const std::function<void(size_t)> &work,
                       const std::atomic_bool *cancelled = nullptr);

} // namespace vuescope
