#pragma once

#include "app/files/batch.h"

#include <QTimer>

namespace vuescope {

/// Checks every file of a folder in the background, as `vuescope-cli check` does, and hands over what is made of
/// the results in batches on the window's thread.
class FolderScan : public QObject {
    Q_OBJECT

public:
    using Delivery = std::function<void()>;
    /// Runs on any thread. The index is into the list that `listed` gave.
    using Digest = std::function<Delivery(size_t index, const CheckedFile &)>;

    FolderScan();
    Q_DISABLE_COPY_MOVE(FolderScan)
    ~FolderScan() override;

    void start(const QString &folder, const ReadingChoices &choices, Digest digest);
    /// What has been checked so far is still delivered.
    void cancel();

    bool isRunning() const { return m_thread != nullptr; }
    int done() const { return m_done; }
    int total() const { return m_total; }

Q_SIGNALS:
    void listed(const QStringList &paths);
    /// After each batch, and at the start and the end.
    void progressed();

private:
    void post(Delivery delivery);
    void deliver();

    std::unique_ptr<QThread> m_thread;
    std::atomic_bool m_cancelled = false;
    QMutex m_mutex;
    std::vector<Delivery> m_ready;
    QTimer m_timer;
    int m_done = 0;
    int m_total = 0;
};

} // namespace vuescope
