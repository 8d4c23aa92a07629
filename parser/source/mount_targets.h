#pragma once

#include "parser/text/text.h"

#include <vector>

namespace vuescope {

/// The selectors that a page's scripts hand to Vue. The scripts are only read as tokens.
struct MountTargets {
    /// From `el:` and `$mount(…)`.
    std::vector<QString> mounts;
    /// From `template: '#id'`.
    std::vector<QString> templates;

    void readScript(Text script);
};

} // namespace vuescope
