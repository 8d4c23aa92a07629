#include "app/storage/preferences.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace vuescope {
namespace {

constexpr int settingsFormat = 1;
constexpr int mostRecentPaths = 12;

/// A slash in a key would start a group.
QString keyFor(const char *group, const QString &folder)
{
    return group +
           (folder.isEmpty() ? "/unsaved" : u'/' + QString::fromLatin1(bytesOfPath(folder).toPercentEncoding()));
}

/// Settings hold text as UTF-8, so a path that is no text goes in as bytes.
QVariant storedPath(const QString &path) { return displayPath(path) == path ? QVariant(path) : bytesOfPath(path); }

QString pathIn(const QVariant &stored) { return pathFromBytes(stored.toByteArray()); }

} // namespace

Preferences::Preferences() : m_settings(QSettings::IniFormat, QSettings::UserScope, "vuescope", "vuescope")
{
    if (!m_settings.contains("format")) {
        m_settings.setValue("format", settingsFormat);
    }
}

QString Preferences::theme() const { return m_settings.value("theme", "system").toString(); }

void Preferences::setTheme(const QString &theme)
{
    m_settings.setValue("theme", theme);
    Q_EMIT themeChanged();
}

QString Preferences::language() const { return m_settings.value("language", "system").toString(); }

void Preferences::setLanguage(const QString &language)
{
    m_settings.setValue("language", language);
    Q_EMIT languageChanged();
}

int Preferences::zoom() const { return std::clamp(m_settings.value("zoom").toInt(), -4, 24); }

void Preferences::setZoom(int zoom)
{
    m_settings.setValue("zoom", zoom);
    Q_EMIT zoomChanged();
}

bool Preferences::wrapsLines() const { return m_settings.value("wrap").toBool(); }

void Preferences::setWrapsLines(bool on)
{
    m_settings.setValue("wrap", on);
    Q_EMIT wrappingChanged();
}

bool Preferences::checksMigration() const { return m_settings.value("migration").toBool(); }

void Preferences::setChecksMigration(bool on)
{
    m_settings.setValue("migration", on);
    Q_EMIT choicesChanged();
}

QJsonObject Preferences::objectAt(const QString &key) const
{
    return QJsonDocument::fromJson(m_settings.value(key).toString().toUtf8()).object();
}

void Preferences::setObjectAt(const QString &key, const QJsonObject &object)
{
    m_settings.setValue(key, QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
    Q_EMIT choicesChanged();
}

ReadingChoices Preferences::choicesFor(const QString &folder) const
{
    QString holder = folder;
    while (!m_settings.contains(keyFor("folders", holder)) && parentOf(holder)) {
        holder = *parentOf(holder);
    }
    const QJsonObject stored = objectAt(keyFor("folders", holder));
    return {std::nullopt, versionNamed(stored["vue"].toString()), stored["compilerOptions"].toObject(),
            checksMigration(), m_plugin};
}

void Preferences::setChoicesFor(const QString &folder, const ReadingChoices &choices)
{
    QJsonObject stored{{"compilerOptions", choices.compilerOptions}};
    if (choices.version) {
        stored["vue"] = versionName(*choices.version);
    }
    setObjectAt(keyFor("folders", folder), stored);
}

void Preferences::setPlugin(const std::optional<QString> &code)
{
    m_plugin = code;
    Q_EMIT choicesChanged();
}

std::optional<QString> Preferences::sampleDataFor(const QString &file, const QString &selector) const
{
    const QJsonValue json =
        (file.startsWith(u'/') ? objectAt(keyFor("samples", file)) : m_unsavedSamples.value(file)).value(selector);
    return json.isString() ? std::optional(json.toString()) : std::nullopt;
}

void Preferences::setSampleDataFor(const QString &file, const QString &selector, const std::optional<QString> &json)
{
    const QString key = keyFor("samples", file);
    QJsonObject samples = file.startsWith(u'/') ? objectAt(key) : m_unsavedSamples.value(file);
    samples.insert(selector, json ? QJsonValue(*json) : QJsonValue::Undefined);
    if (!file.startsWith(u'/')) {
        m_unsavedSamples[file] = samples;
    } else if (samples.isEmpty()) {
        m_settings.remove(key);
    } else {
        m_settings.setValue(key, QString::fromUtf8(QJsonDocument(samples).toJson(QJsonDocument::Compact)));
    }
    Q_EMIT sampleDataChanged();
}

FileFilter Preferences::filterFor(const QString &folder) const
{
    const QJsonObject stored = objectAt(keyFor("filters", folder));
    return {stored["noIgnore"].toBool(), stored["exclude"].toVariant().toStringList()};
}

void Preferences::setFilterFor(const QString &folder, const FileFilter &filter)
{
    setObjectAt(keyFor("filters", folder),
                {{"noIgnore", filter.includesIgnored}, {"exclude", QJsonArray::fromStringList(filter.excluded)}});
}

QStringList Preferences::recentPaths() const { return m_settings.value("recent").toStringList(); }

void Preferences::addRecentPath(const QString &path)
{
    // A list of texts cannot hold it.
    if (displayPath(path) != path) {
        return;
    }
    QStringList paths = recentPaths();
    paths.removeAll(path);
    paths.prepend(path);
    m_settings.setValue("recent", paths.mid(0, mostRecentPaths));
}

void Preferences::clearRecentPaths() { m_settings.remove("recent"); }

SavedWork Preferences::savedWork()
{
    SavedWork work{pathIn(m_settings.value("work/folder")), {}, m_settings.value("work/current").toInt()};
    // The stored size may be anything, and each tab has at least one key.
    const qsizetype keyCount = m_settings.allKeys().size();
    const qsizetype count = std::min<qsizetype>(m_settings.beginReadArray("work/tabs"), keyCount);
    for (int index = 0; index < count; ++index) {
        m_settings.setArrayIndex(index);
        work.tabs.push_back({pathIn(m_settings.value("path")), m_settings.value("caret").toInt(),
                             kindNamed(m_settings.value("kind").toString())});
    }
    m_settings.endArray();
    return work;
}

void Preferences::setSavedWork(const SavedWork &work)
{
    m_settings.remove("work");
    m_settings.setValue("work/folder", storedPath(work.folder));
    m_settings.setValue("work/current", work.current);
    m_settings.beginWriteArray("work/tabs");
    for (int index = 0; const SavedTab &tab : work.tabs) {
        m_settings.setArrayIndex(index++);
        m_settings.setValue("path", storedPath(tab.path));
        m_settings.setValue("caret", tab.caret);
        if (tab.kind) {
            m_settings.setValue("kind", kindName(*tab.kind));
        }
    }
    m_settings.endArray();
}

QByteArray Preferences::windowGeometry() const { return m_settings.value("window/geometry").toByteArray(); }

QByteArray Preferences::windowLayout() const { return m_settings.value("window/layout").toByteArray(); }

void Preferences::setWindow(const QByteArray &geometry, const QByteArray &layout)
{
    m_settings.setValue("window/geometry", geometry);
    m_settings.setValue("window/layout", layout);
}

} // namespace vuescope
