#include "app/document/disk_watcher.h"

#include <QFileInfo>

namespace vuescope {
namespace {

/// The file with its folder and that of what it links to, or else the nearest folder above it that exists.
QStringList pathsToWatch(const QString &path)
{
    QFileInfo place(path);
    if (place.exists()) {
        return {path, place.path(), place.canonicalPath()};
    }
    while (!place.exists()) {
        place.setFile(place.path());
    }
    return {place.filePath()};
}

} // namespace

DiskWatcher::DiskWatcher()
{
    // Another editor writes in several steps, and the pause lets it finish.
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(60));
    const auto note = [this](const QString &path) {
        m_touched.insert(path);
        if (!m_pause.isActive()) {
            m_pause.start();
        }
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, note);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, note);
    connect(&m_pause, &QTimer::timeout, this, &DiskWatcher::report);
}

void DiskWatcher::watch(const QStringList &files)
{
    m_watched.clear();
    QSet<QString> wanted;
    for (const QString &file : files) {
        const QStringList &paths = m_watched[file] = pathsToWatch(file);
        wanted.unite({paths.begin(), paths.end()});
    }
    for (const QString &path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(path)) {
            m_watcher.removePath(path);
        }
    }
    for (const QString &path : std::as_const(wanted)) {
        m_watcher.addPath(path);
    }
}

void DiskWatcher::report()
{
    const QSet<QString> paths = std::exchange(m_touched, {});
    const QHash<QString, QStringList> watched = m_watched;
    // A file or a folder that was replaced is a new one to the system.
    m_watcher.removePaths(paths.values());
    watch(watched.keys());
    for (const auto &[file, onItsBehalf] : watched.asKeyValueRange()) {
        if (std::ranges::any_of(onItsBehalf, [&](const QString &path) { return paths.contains(path); })) {
            Q_EMIT touched(file);
        }
    }
}

} // namespace vuescope
