#include "app/project/lock_file.h"

#include "app/files/paths.h"
#include "app/project/version_range.h"
#include "app/project/yaml.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStringTokenizer>

namespace vuescope {
namespace {

QString placeOf(const QString &member, const QString &name) { return joinPath(member, "node_modules/" + name); }

/// The name in `name@version` or `name/version`, where it may be `@scope/name`.
QString packageNameIn(const QString &descriptor)
{
    const qsizetype afterScope = descriptor.startsWith(u'@') ? descriptor.indexOf(u'/') + 1 : 0;
    const auto *const end =
        std::find_if(descriptor.begin() + afterScope, descriptor.end(), [](QChar c) { return c == u'@' || c == u'/'; });
    return descriptor.left(end - descriptor.begin());
}

} // namespace

LockFile::LockFile(const QString &name, const QString &text)
{
    name.endsWith(u".json") ? readNpm(text) : name.endsWith(u".lock") ? readYarn(text) : readPnpm(text);
}

void LockFile::add(const QString &key, const QString &name, const QString &version)
{
    if (const std::optional<Release> release = releaseIn(version)) {
        m_locked.insert(key, *release);
        m_byName.insert(name, *release);
    }
}

void LockFile::readNpm(const QString &text)
{
    const QJsonDocument lock = QJsonDocument::fromJson(text.toUtf8());
    const bool byPlace = lock["packages"].isObject();
    const QJsonObject entries = lock[byPlace ? "packages" : "dependencies"].toObject();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        const QString place = byPlace ? entry.key() : placeOf({}, entry.key());
        if (place.contains(u"node_modules/")) {
            add(place, place.section("node_modules/", -1), entry.value()[u"version"].toString());
        } else {
            m_hoistingMembers << place;
        }
    }
}

/// Yarn 1 has a format of its own, and later releases YAML that looks much the same.
void LockFile::readYarn(const QString &text)
{
    QStringView heading;
    for (const QStringView line : qTokenize(text, u'\n')) {
        if (!line.startsWith(u' ')) {
            heading = line.trimmed();
        } else if (heading.endsWith(u':') && (line.startsWith(u"  version ") || line.startsWith(u"  version: "))) {
            const QString version = line.toString().simplified().section(u' ', 1).remove(u'"');
            for (const QString &descriptor : heading.chopped(1).toString().remove(u'"').split(", ")) {
                add(descriptor, packageNameIn(descriptor), version);
            }
        }
    }
}

void LockFile::readPnpm(const QString &text)
{
    QString lastPackage;
    forEachYamlValue(text, [&](const QStringList &keys, const QString &value) {
        if (keys.value(0) == u"packages" && keys.size() > 1 && std::exchange(lastPackage, keys[1]) != keys[1]) {
            const QString descriptor = lastPackage.mid(lastPackage.startsWith(u'/') ? 1 : 0);
            const QString name = packageNameIn(descriptor);
            add(descriptor, name, descriptor.mid(name.size() + 1));
        }
        // Outside a workspace, formats before 9 have the sections at the top. From 6 on, a version has a key of its
        // own.
        const bool inWorkspace = keys.value(0) == u"importers";
        const QStringList within = keys.mid(inWorkspace ? 2 : 0);
        if (within.value(0).endsWith(u"dependencies", Qt::CaseInsensitive) &&
            (within.size() == 2 || within.value(2) == u"version")) {
            add(placeOf(inWorkspace && keys[1] != u"." ? keys[1] : QString(), within[1]), within[1], value);
        }
    });
}

std::optional<Release> LockFile::lockedFor(const QString &member, const QString &name, const QString &specifier) const
{
    QStringList keys{name + u'@' + specifier, name + "@npm:" + specifier, placeOf(member, name)};
    for (QString above = m_hoistingMembers.contains(member) ? member : QString(); !above.isEmpty();) {
        above = parentOf(above).value_or(QString());
        keys << placeOf(above, name);
    }
    const auto found = std::ranges::find_if(keys, [&](const QString &key) { return m_locked.contains(key); });
    return found != keys.end() ? std::optional(m_locked[*found]) : std::nullopt;
}

QList<Release> LockFile::allOf(const QString &name) const
{
    QList<Release> releases = m_byName.values(name);
    std::ranges::sort(releases, std::greater());
    return releases;
}

} // namespace vuescope
