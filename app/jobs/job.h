#pragma once

#include "app/jobs/after_paint.h"
#include "app/jobs/workers.h"

#include <QTimer>

#include <mutex>

namespace vuescope {

/// Runs work off its owner's thread when only the newest request matters. One runs at a time. Those that were
/// overtaken while they waited are never started, and nothing more is delivered of one that was overtaken as it ran.
class Job : public QObject {
    Q_OBJECT

public:
    /// Called on the owner's thread.
    using Delivery = std::function<void()>;

    /// What work in progress shares with its job.
    class Run {
    public:
        const std::atomic_bool &cancelled() const { return m_cancelled; }
        /// Hands over a part of the result, from any thread. Parts arrive in batches.
        void report(Delivery part);

    private:
        friend Job;

        std::atomic_bool m_cancelled = false;
        std::mutex m_mutex;
        /// Null once the job is gone.
        Job *m_job = nullptr;
        std::vector<Delivery> m_ready;
        QString m_failure;
    };

    /// Runs on a worker, so it must own all that it touches. It may return an empty delivery.
    using Work = std::function<Delivery(Run &)>;

    Job();
    Q_DISABLE_COPY_MOVE(Job)
    ~Job() override;

    void start(Work work);
    void cancel();
    bool isBusy() const { return m_waiting || (m_run != nullptr && !m_run->m_cancelled); }

Q_SIGNALS:
    /// After each batch, and after the end.
    void progressed();
    void failed(const QString &reason);

private:
    void launch();
    void finish();
    void deliver(Run &run);

    std::shared_ptr<Run> m_run;
    Work m_waiting;
    QTimer m_nextBatch;
    AfterPaint m_finish;
};

} // namespace vuescope
