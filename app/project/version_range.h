#pragma once

#include "parser/options/release.h"

#include <vector>

namespace vuescope {

/// The release that an installed package or a lock file names: `2.6.14`, `3.4.0(typescript@5.3.3)` or `npm:vue@2.7.16`.
std::optional<Release> releaseIn(const QString &version);

/// The releases that a dependency in package.json allows. A pre-release counts as its release.
class VersionRange {
public:
    /// Understands npm's ranges, aliases and tags, and the version in a Git or archive address. Nothing for the rest.
    static std::optional<VersionRange> parse(const QString &specifier);

    bool allows(Release release) const;
    bool allowsMajor(int major) const;
    /// The newest minor release that the range allows of the `lines`, which name the last minor of each major, newest
    /// first. The patch is left open.
    std::optional<Release> newestOf(std::span<const Release> lines) const;

private:
    /// From `first` up to, but without, `end`.
    struct Stretch {
        Release first;
        Release end;
    };

    static std::optional<Stretch> parseComparators(QString text);
    bool overlaps(Stretch other) const;

    std::vector<Stretch> m_stretches;
};

} // namespace vuescope
