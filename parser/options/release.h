#pragma once

#include <QString>

#include <array>
#include <optional>
#include <span>

namespace vuescope {

/// The version of a package.
struct Release {
    int major = 0;
    int minor = 0;
    /// -1 where it is not known.
    int patch = -1;

    QString name() const
    {
        return QString::number(major) + u'.' + QString::number(minor) +
               (patch < 0 ? QString() : u'.' + QString::number(patch));
    }
    auto operator<=>(const Release &) const = default;
};

/// Whether this Vue is from before `v-slot` and dynamic arguments.
constexpr bool predatesVSlot(std::optional<Release> vue) { return vue && *vue < Release{2, 6}; }

constexpr bool predatesSlotScope(std::optional<Release> vue) { return vue && *vue < Release{2, 5}; }

} // namespace vuescope
