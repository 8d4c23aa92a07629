#include "app/storage/preferences.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QUrl>

namespace vuescope {
namespace {

constexpr int settingsFormat = 1;
constexpr int mostRecentPaths = 12;

/// A slash in a key would start a group.
QString folderKey(const QString &folder)
{
    return "folders/" + (folder.isEmpty() ? "unsaved" : QString::fromLatin1(QUrl::toPercentEncoding(folder)));
}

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

bool Preferences::checksMigration() const { return m_settings.value("migration").toBool(); }

void Preferences::setChecksMigration(bool on)
{
    m_settings.setValue("migration", on);
    Q_EMIT choicesChanged();
}

ReadingChoices Preferences::choicesFor(const QString &folder) const
{
    QString holder = folder;
    while (!m_settings.contains(folderKey(holder)) && !holder.isEmpty() && !QFileInfo(holder).isRoot()) {
        holder = QFileInfo(holder).path();
    }
    const QJsonObject stored =
        QJsonDocument::fromJson(m_settings.value(folderKey(holder)).toString().toUtf8()).object();
    ReadingChoices choices;
    choices.version = versionNamed(stored["vue"].toString());
    choices.migration = checksMigration();
    // One at a time, so that an option from a later release does not cost the others.
    const QJsonObject options = stored["compilerOptions"].toObject();
    for (auto option = options.begin(); option != options.end(); ++option) {
        std::ignore = applyCompilerOptions({{option.key(), option.value()}}, choices.options);
    }
    return choices;
}

void Preferences::setChoicesFor(const QString &folder, const ReadingChoices &choices)
{
    QJsonObject stored{{"compilerOptions", toCompilerOptions(choices.options)}};
    if (choices.version) {
        stored["vue"] = versionName(*choices.version);
    }
    m_settings.setValue(folderKey(folder), QString::fromUtf8(QJsonDocument(stored).toJson(QJsonDocument::Compact)));
    Q_EMIT choicesChanged();
}

QStringList Preferences::recentPaths() const { return m_settings.value("recent").toStringList(); }

void Preferences::addRecentPath(const QString &path)
{
    QStringList paths = recentPaths();
    paths.removeAll(path);
    paths.prepend(path);
    m_settings.setValue("recent", paths.mid(0, mostRecentPaths));
}

void Preferences::clearRecentPaths() { m_settings.remove("recent"); }

SavedWork Preferences::savedWork()
{
    SavedWork work{m_settings.value("work/folder").toString(), {}, m_settings.value("work/current").toInt()};
    const int count = m_settings.beginReadArray("work/tabs");
    for (int index = 0; index < count; ++index) {
        m_settings.setArrayIndex(index);
        work.tabs.push_back({m_settings.value("path").toString(), m_settings.value("caret").toInt(),
                             kindNamed(m_settings.value("kind").toString())});
    }
    m_settings.endArray();
    return work;
}

void Preferences::setSavedWork(const SavedWork &work)
{
    m_settings.remove("work");
    m_settings.setValue("work/folder", work.folder);
    m_settings.setValue("work/current", work.current);
    m_settings.beginWriteArray("work/tabs");
    for (int index = 0; const SavedTab &tab : work.tabs) {
        m_settings.setArrayIndex(index++);
        m_settings.setValue("path", tab.path);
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
