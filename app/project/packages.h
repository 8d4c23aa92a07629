#pragma once

#include "app/files/paths.h"
#include "app/project/lock_file.h"
#include "app/project/version_range.h"

#include <QJsonObject>

#include <map>

namespace vuescope {

/// A release of a package, and how we know.
struct FoundRelease {
    enum class Source : uint8_t { Installed, Locked, NewestAllowed };

    Release release;
    Source source = Source::Installed;
    QString file;

    bool operator==(const FoundRelease &) const = default;
};

/// Finds which release of a package a project has, or would get from an install. It reads each file once.
class Packages {
public:
    struct Wanted {
        QString name;
        /// The last minor release of each major one, newest first.
        std::span<const Release> lines;
        /// The range to assume where the package comes in only through another.
        std::optional<QString> implied{};
    };

    /// What the package.json in `folder` asks of `name`, as written.
    std::optional<QString> specifierOf(const QString &folder, const QString &name);
    /// Whether it leaves the choice of `name` to whoever uses the package, and `release` would do.
    bool acceptsAsPeer(const QString &folder, const QString &name, Release release);
    bool hasManifest(const QString &folder) { return !manifestIn(folder).isEmpty(); }
    bool hasBrokenManifest(const QString &folder);
    std::optional<FoundRelease> installedIn(const QString &folder, const QString &name);
    /// The installed release, else the locked one, else the newest that the package.json in `folder` allows.
    std::optional<FoundRelease> find(const QString &folder, const Wanted &wanted);

    /// Whether a file that was looked for has changed since.
    bool isOutdated() const;

    /// Empty where there is no such file. It counts for isOutdated.
    QString textOf(const QString &path);

private:
    const QJsonObject &manifestIn(const QString &folder);
    std::optional<QString> catalogued(const QString &folder, const QString &name, const QString &catalog);
    std::optional<QString> overrideFor(const QString &folder, const QString &name);
    std::optional<FoundRelease> findInstalled(const QString &folder, const QString &name,
                                              const std::optional<VersionRange> &range);
    std::optional<FoundRelease> findLocked(const QString &package, const QString &name, const QString &specifier,
                                           const std::optional<VersionRange> &range);

    QHash<QString, FileStamp> m_stamps;
    std::map<QString, QJsonObject> m_manifests;
    QSet<QString> m_brokenManifests;
    std::map<QString, LockFile> m_locks;
};

} // namespace vuescope
