#pragma once

#include "app/project/reading.h"
#include "app/project/source_files.h"

#include <QSettings>

namespace vuescope {

struct SavedTab {
    QString path;
    int caret = 0;
    std::optional<FileKind> kind;
};

/// What was open when the window last closed.
struct SavedWork {
    QString folder;
    std::vector<SavedTab> tabs;
    int current = 0;
};

/// All that is remembered between runs, unsaved text apart. docs/storage.md has the format.
class Preferences : public QObject {
    Q_OBJECT

public:
    Preferences();

    /// `light`, `dark` or `system`.
    QString theme() const;
    void setTheme(const QString &theme);
    /// `en`, `zh_CN` or `system`.
    QString language() const;
    void setLanguage(const QString &language);
    /// Points added to the size of the text in the editor and the panes.
    int zoom() const;
    void setZoom(int zoom);
    bool wrapsLines() const;
    void setWrapsLines(bool on);
    bool checksMigration() const;
    void setChecksMigration(bool on);

    /// Those stored for `folder`, or for the nearest one above it. An empty folder stands for unsaved documents.
    ReadingChoices choicesFor(const QString &folder) const;
    void setChoicesFor(const QString &folder, const ReadingChoices &choices);
    /// It joins every folder's choices, and is not stored: code runs only where the user has just asked for it.
    void setPlugin(const std::optional<QString> &code);

    /// What the user has written for a template. `file` is a path, or else a name for an unsaved text, whose data
    /// lasts only for this run.
    std::optional<QString> sampleDataFor(const QString &file, const QString &selector) const;
    void setSampleDataFor(const QString &file, const QString &selector, const std::optional<QString> &json);

    FileFilter filterFor(const QString &folder) const;
    void setFilterFor(const QString &folder, const FileFilter &filter);

    QStringList recentPaths() const;
    void addRecentPath(const QString &path);
    void clearRecentPaths();

    SavedWork savedWork();
    void setSavedWork(const SavedWork &work);

    QByteArray windowGeometry() const;
    QByteArray windowLayout() const;
    void setWindow(const QByteArray &geometry, const QByteArray &layout);

Q_SIGNALS:
    void themeChanged();
    void languageChanged();
    void zoomChanged();
    void wrappingChanged();
    void choicesChanged();
    void sampleDataChanged();

private:
    QJsonObject objectAt(const QString &key) const;
    void setObjectAt(const QString &key, const QJsonObject &object);

    QSettings m_settings;
    std::optional<QString> m_plugin;
    QHash<QString, QJsonObject> m_unsavedSamples;
};

} // namespace vuescope
