#pragma once

#include "app/files/batch.h"

#include <QTimer>

namespace vuescope {

/// Checks files in the background, as `vuescope-cli check` does, and hands over what is made of the results in
/// batches on the window's thread.
class FolderScan : public QObject {
    Q_OBJECT

public:
    using Delivery = std::function<void()>;
    /// Runs on any thread.
    using Digest = std::function<Delivery(const CheckedFile &)>;

    FolderScan();
    Q_DISABLE_COPY_MOVE(FolderScan)
    ~FolderScan() override;

    void start(const QStringList &paths, const ReadingChoices &choices, Digest digest);
    /// Returns at once. What has been checked so far is delivered, and the files in progress are dropped.
    void cancel();

    bool isRunning() const { return m_run != nullptr; }
    int done() const { return m_done; }
    int total() const { return m_total; }

Q_SIGNALS:
    /// After each batch, and at the start and the end.
    void progressed();

private:
    /// What a run's threads share with the window. A cancelled run keeps its own.
    struct Run {
        std::atomic_bool cancelled = false;
        QMutex mutex;
        std::vector<Delivery> ready;
    };

    void deliver();

    std::shared_ptr<Run> m_run;
    QTimer m_timer;
    int m_done = 0;
    int m_total = 0;
};

} // namespace vuescope
