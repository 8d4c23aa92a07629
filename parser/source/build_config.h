#pragma once

#include <QJsonObject>
#include <QStringList>

namespace vuescope {

/// The `compilerOptions` that a build's configuration sets, as far as parsing it shows. It is never run.
struct ConfiguredOptions {
    QJsonObject values{};
    /// The options whose values only running it would tell, or `compilerOptions` for all of them.
    QStringList computed{};
    /// It puts an object of its own in the place of the one that a loader has.
    bool replacesLoaders = false;

    bool operator==(const ConfiguredOptions &) const = default;
};

/// `language` is the ending of the file's name, such as `ts`.
ConfiguredOptions readBuildConfig(const QString &file, const QString &language);

} // namespace vuescope
