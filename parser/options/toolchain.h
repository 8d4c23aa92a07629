#pragma once

#include <QString>

namespace vuescope {

/// What turns render code into a module, after Vue's compiler.
struct Toolchain {
    /// Such as `@vue/cli-service 4`. Empty where it is not known.
    QString name{};
    /// vue-loader passes the code of Vue 2.6 through Bublé, which knows only older JavaScript.
    bool runsBuble = false;

    bool operator==(const Toolchain &) const = default;
};

} // namespace vuescope
