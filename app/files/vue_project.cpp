#include "app/files/vue_project.h"

#include "app/files/source_files.h"
#include "app/files/text_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace vuescope {
namespace {

QJsonObject readManifest(const QString &path)
{
    return QFileInfo(path).isFile() ? QJsonDocument::fromJson(readTextFile(path).text.toUtf8()).object()
                                    : QJsonObject();
}

QString declaredRange(const QJsonObject &manifest)
{
    for (const char *const section : {"dependencies", "devDependencies", "peerDependencies"}) {
        if (const QJsonValue range = manifest[section]["vue"]; range.isString()) {
            return range.toString();
        }
    }
    return {};
}

} // namespace

/// `^2.6.10 || ^3` gives 2.6. The lower end is what a project's lock file most likely still holds.
VueProjects::Release VueProjects::oldestIn(const QString &versionRange)
{
    if (versionRange == u"latest" || versionRange == u"next") {
        return {3};
    }
    static const QRegularExpression lowerEnd(R"((?:^|\|\||@)\s*(?:[~^=v]|>=?)?\s*(\d+)(?:\.(\d+))?)");
    Release oldest;
    for (const QRegularExpressionMatch &match : lowerEnd.globalMatch(versionRange)) {
        const Release release{match.captured(1).toInt(), match.hasCaptured(2) ? match.captured(2).toInt() : -1};
        oldest = oldest.major == 0 || release.major < oldest.major ? release : oldest;
    }
    return oldest;
}

VueProjects::Evidence VueProjects::evidenceFor(const QString &folder)
{
    if (const auto known = m_known.constFind(folder); known != m_known.constEnd()) {
        return *known;
    }
    const QString parent = QFileInfo(folder).path();
    Evidence evidence = parent != folder ? evidenceFor(parent) : Evidence();
    if (const Release declared = oldestIn(declaredRange(readManifest(folder + "/package.json"))); declared.major != 0) {
        // In a monorepo, the Vue installed further up may be there for another package.
        evidence = {declared, evidence.installed.major == declared.major ? evidence.installed : Release()};
    }
    if (const Release installed =
            oldestIn(readManifest(folder + "/node_modules/vue/package.json")["version"].toString());
        installed.major != 0) {
        evidence.installed = installed;
    }
    m_known.insert(folder, evidence);
    return evidence;
}

FileSettings VueProjects::settingsFor(const QString &path, const QString &text, const ReadingChoices &choices,
                                      bool onDisk)
{
    Evidence evidence;
    if (onDisk) {
        const QString folder = QFileInfo(path).absolutePath();
        const QMutexLocker lock(&m_mutex);
        evidence = evidenceFor(folder);
    }
    const Release used = evidence.installed.major != 0 ? evidence.installed : evidence.declared;
    FileSettings settings{choices.kind ? choices.kind : kindOfFile(path, text), choices.options, choices.migration,
                          evidence.declared.major >= 3};
    settings.options.version = choices.version.value_or(
        used.major == 2 && used.minor >= 0 && used.minor < 7 ? VueVersion::V2_6 : VueVersion::V2_7);
    return settings;
}

} // namespace vuescope
