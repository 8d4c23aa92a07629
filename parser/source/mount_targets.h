#pragma once

#include "parser/source/component_sites.h"

namespace vuescope {

/// The selectors that a page's scripts hand to Vue, as far as they can be told without running anything.
struct MountTargets {
    struct Target {
        QString selector;
        /// The options of the component whose template the element is, or null.
        const js::Node *options = nullptr;
    };

    /// From `new Vue({ el })` and `$mount(…)`.
    std::vector<Target> mounts;
    /// From `template: '#id'`.
    std::vector<Target> templates;
};

MountTargets findMountTargets(const Scripts &scripts);

} // namespace vuescope
