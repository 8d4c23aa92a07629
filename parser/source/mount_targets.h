#pragma once

#include "parser/source/block.h"

namespace vuescope {

/// The selectors that a page's scripts hand to Vue, as far as they can be told without running anything.
struct MountTargets {
    /// From `new Vue({ el })` and `$mount(…)`.
    std::vector<QString> mounts;
    /// From `template: '#id'`.
    std::vector<QString> templates;
};

MountTargets findMountTargets(const QString &file, const std::vector<Block> &scripts);

} // namespace vuescope
