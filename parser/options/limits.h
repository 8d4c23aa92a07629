#pragma once

#include <cstddef>

namespace vuescope::limits {

inline constexpr int fileMebibytes = 32;
inline constexpr long long fileBytes = fileMebibytes * 1024LL * 1024;
/// Elements open at once.
inline constexpr size_t nesting = 2000;
/// Diagnostics of one severity that are kept for one template. The rest are only counted.
inline constexpr int diagnostics = 100'000;
/// Indentation makes Vue 3's code grow with the square of the nesting. This much is allowed beyond its usual size.
inline constexpr size_t renderCodeUnits = size_t{64} << 20U;
/// For code that runs in the sandbox: one rendering, or a plug-in's work on one template.
inline constexpr int sandboxMilliseconds = 1500;
inline constexpr size_t sandboxMebibytes = 256;
inline constexpr size_t sandboxOutputMebibytes = 32;
inline constexpr int vnodes = 100'000;
/// The stack that a thread needs for the syntax checker to judge the render code of the deepest template.
inline constexpr size_t threadStackBytes = size_t{64} << 20U;

} // namespace vuescope::limits
