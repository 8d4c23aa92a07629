#include "app/document/disk_watcher.h"

#include <QSet>

namespace vuescope {
namespace {

constexpr std::chrono::milliseconds usualPause(1000);
/// Another editor writes in several steps, and this lets it finish.
constexpr std::chrono::milliseconds pauseAfterNotice(60);

} // namespace

DiskWatcher::DiskWatcher()
{
    m_nextLook.setSingleShot(true);
    const auto lookSoon = [this] {
        if (m_nextLook.intervalAsDuration() != pauseAfterNotice) {
            m_nextLook.start(pauseAfterNotice);
        }
    };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    connect(&m_nextLook, &QTimer::timeout, this, &DiskWatcher::report);
    m_nextLook.start(usualPause);
}

void DiskWatcher::watch(const QStringList &files)
{
    const QHash<QString, FileStamp> known = std::exchange(m_stamps, {});
    QSet<QString> wanted;
    for (const QString &file : files) {
        // A new file counts as touched, since it may have changed after it was read.
        m_stamps[file] = known.value(file);
        if (displayPath(file) == file) {
            wanted << file << parentOf(file).value_or(file);
        }
    }
    for (const QString &path : m_watcher.files() + m_watcher.directories()) {
        if (!wanted.remove(path)) {
            m_watcher.removePath(path);
        }
    }
    for (const QString &path : std::as_const(wanted)) {
        if (stampOf(path).exists()) {
            m_watcher.addPath(path);
        }
    }
}

void DiskWatcher::report()
{
    m_nextLook.start(usualPause);
    QStringList changed;
    for (const auto &[file, stamp] : m_stamps.asKeyValueRange()) {
        if (const FileStamp now = stampOf(file); std::exchange(stamp, now) != now) {
            changed << file;
            // A file or a folder that was replaced is a new one to the system.
            m_watcher.removePaths({file, parentOf(file).value_or(file)});
        }
    }
    if (!changed.isEmpty()) {
        watch(m_stamps.keys());
    }
    for (const QString &file : std::as_const(changed)) {
        Q_EMIT touched(file);
    }
}

} // namespace vuescope
