#pragma once

#include "app/files/paths.h"

#include <QFileSystemWatcher>
#include <QSet>
#include <QTimer>

namespace vuescope {

/// Reports when files may have changed. The system tells at once of a change to a file or its folder. A look every
/// second finds the rest: a folder replaced higher up, a network drive, a name that Qt cannot watch.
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
    QHash<QString, FileStamp> m_stamps;
    QTimer m_nextLook;
};

} // namespace vuescope
