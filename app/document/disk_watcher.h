#pragma once

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace vuescope {

/// Reports when files may have changed: written, replaced by a rename, deleted, or brought back with their folder.
class DiskWatcher : public QObject {
    Q_OBJECT

public:
    DiskWatcher();
    void watch(const QStringList &files);

Q_SIGNALS:
    void touched(const QString &file);

private:
    void report();

    QFileSystemWatcher m_watcher;
    /// For each file, the paths that are watched on its behalf.
    QHash<QString, QStringList> m_watched;
    QSet<QString> m_touched;
    QTimer m_pause;
};

} // namespace vuescope
