#include "app/project/packages.h"

#include "app/files/text_file.h"
#include "app/project/yaml.h"

#include <QJsonDocument>

namespace vuescope {
namespace {

QStringList folderAndAbove(const QString &folder)
{
    QStringList folders;
    for (std::optional<QString> each = folder; each; each = parentOf(*each)) {
        folders << *each;
    }
    return folders;
}

std::optional<QString> firstString(std::initializer_list<QJsonValue> values)
{
    const auto *const found = std::ranges::find_if(values, &QJsonValue::isString);
    return found != values.end() ? std::optional(found->toString()) : std::nullopt;
}

} // namespace

QString Packages::textOf(const QString &path)
{
    return (m_stamps[path] = stampOf(path)).isFile() ? readTextFile(path).text : QString();
}

bool Packages::isOutdated() const
{
    return std::any_of(m_stamps.keyValueBegin(), m_stamps.keyValueEnd(),
                       [](const auto &entry) { return stampOf(entry.first) != entry.second; });
}

const QJsonObject &Packages::manifestIn(const QString &folder)
{
    const auto [entry, isNew] = m_manifests.try_emplace(folder);
    if (isNew) {
        const QString path = joinPath(folder, "package.json");
        const QJsonDocument json = QJsonDocument::fromJson(textOf(path).toUtf8());
        entry->second = json.object();
        if (!json.isObject() && m_stamps[path].exists()) {
            m_brokenManifests << folder;
        }
    }
    return entry->second;
}

std::optional<QString> Packages::specifierOf(const QString &folder, const QString &name)
{
    const QJsonObject &manifest = manifestIn(folder);
    return firstString({manifest["dependencies"][name], manifest["devDependencies"][name],
                        manifest["optionalDependencies"][name], manifest["peerDependencies"][name]});
}

bool Packages::acceptsAsPeer(const QString &folder, const QString &name, Release release)
{
    const QJsonObject &manifest = manifestIn(folder);
    const QJsonValue asPeer = manifest["peerDependencies"][name];
    const std::optional<VersionRange> range = VersionRange::parse(asPeer.toString());
    return asPeer.isString() && !firstString({manifest["dependencies"][name], manifest["devDependencies"][name]}) &&
           range && range->allowsMajor(release.major);
}

bool Packages::hasBrokenManifest(const QString &folder)
{
    return manifestIn(folder).isEmpty() && m_brokenManifests.contains(folder);
}

std::optional<FoundRelease> Packages::installedIn(const QString &folder, const QString &name)
{
    const QString place = joinPath(folder, "node_modules/" + name);
    const std::optional<Release> release = releaseIn(manifestIn(place)["version"].toString());
    return release ? std::optional(FoundRelease{*release, FoundRelease::Source::Installed, place + "/package.json"})
                   : std::nullopt;
}

/// What `catalog:NAME` stands for, in the workspace file of pnpm or of Yarn.
std::optional<QString> Packages::catalogued(const QString &folder, const QString &name, const QString &catalog)
{
    const QString chosen = catalog.isEmpty() ? "default" : catalog;
    std::optional<QString> range;
    for (const QString &holder : folderAndAbove(folder)) {
        for (const char *const file : {"pnpm-workspace.yaml", ".yarnrc.yml"}) {
            forEachYamlValue(textOf(joinPath(holder, file)), [&](const QStringList &keys, const QString &value) {
                if (keys == QStringList{"catalogs", chosen, name} ||
                    (chosen == u"default" && keys == QStringList{"catalog", name})) {
                    range = range.value_or(value);
                }
            });
        }
    }
    return range;
}

/// A project pins a package that comes in through another in this way. Only the root of the install has a say.
std::optional<QString> Packages::overrideFor(const QString &folder, const QString &name)
{
    for (const QString &holder : folderAndAbove(folder)) {
        const QJsonObject &manifest = manifestIn(holder);
        const std::optional<QString> forced = firstString(
            {manifest["overrides"][name], manifest["resolutions"][name], manifest["pnpm"]["overrides"][name]});
        if (forced && !forced->startsWith(u'$') && (holder == folder || manifest.contains("workspaces"))) {
            return forced;
        }
    }
    return std::nullopt;
}

std::optional<FoundRelease> Packages::findInstalled(const QString &folder, const QString &name,
                                                    const std::optional<VersionRange> &range)
{
    for (const QString &holder : folderAndAbove(folder)) {
        if (const std::optional<FoundRelease> installed = installedIn(holder, name)) {
            // In a monorepo, what is installed further up may be there for another package.
            const std::optional<QString> theirs = specifierOf(holder, name);
            const bool fits =
                range ? range->allowsMajor(installed->release.major) : !theirs || theirs == specifierOf(folder, name);
            return holder == folder || fits ? installed : std::nullopt;
        }
    }
    return std::nullopt;
}

std::optional<FoundRelease> Packages::findLocked(const QString &package, const QString &name, const QString &specifier,
                                                 const std::optional<VersionRange> &range)
{
    for (const QString &holder : folderAndAbove(package)) {
        for (const char *const file : LockFile::names) {
            const QString path = joinPath(holder, file);
            if (!m_stamps.contains(path)) {
                if (const QString text = textOf(path); !text.isEmpty()) {
                    m_locks.try_emplace(path, file, text);
                }
            }
            const auto lock = m_locks.find(path);
            if (lock == m_locks.end()) {
                continue;
            }
            QList<Release> candidates = specifierOf(package, name) ? QList<Release>() : lock->second.allOf(name);
            if (const auto exact = lock->second.lockedFor(*pathBelow(holder, package), name, specifier)) {
                candidates.prepend(*exact);
            }
            // An install replaces an entry that the range no longer allows.
            const auto found =
                std::ranges::find_if(candidates, [&](Release release) { return !range || range->allows(release); });
            if (found != candidates.end()) {
                return FoundRelease{*found, FoundRelease::Source::Locked, path};
            }
        }
    }
    return std::nullopt;
}

std::optional<FoundRelease> Packages::find(const QString &folder, const Wanted &wanted)
{
    const std::optional<QString> written = specifierOf(folder, wanted.name);
    if (!written && !wanted.implied) {
        return std::nullopt;
    }
    QString specifier = overrideFor(folder, wanted.name).value_or(written ? *written : *wanted.implied);
    if (specifier.startsWith(u"catalog:")) {
        specifier = catalogued(folder, wanted.name, specifier.section(u':', 1)).value_or(specifier);
    }
    std::optional<VersionRange> range = VersionRange::parse(specifier);
    if (!range && wanted.implied) {
        range = VersionRange::parse(*wanted.implied);
    }
    if (const std::optional<FoundRelease> installed = findInstalled(folder, wanted.name, range)) {
        return installed;
    }
    if (const std::optional<FoundRelease> locked = findLocked(folder, wanted.name, specifier, range)) {
        return locked;
    }
    const std::optional<Release> newest = range ? range->newestOf(wanted.lines) : std::nullopt;
    return newest ? std::optional(
                        FoundRelease{*newest, FoundRelease::Source::NewestAllowed, joinPath(folder, "package.json")})
                  : std::nullopt;
}

} // namespace vuescope
