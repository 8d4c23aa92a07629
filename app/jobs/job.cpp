#include "app/jobs/job.h"

namespace vuescope {

void Job::Run::report(Delivery part)
{
    const std::scoped_lock lock(m_mutex);
    if (m_ready.empty() && m_job != nullptr) {
        QMetaObject::invokeMethod(&m_job->m_nextBatch, qOverload<>(&QTimer::start), Qt::QueuedConnection);
    }
    m_ready.push_back(std::move(part));
}

Job::Job() : m_finish([this] { finish(); })
{
    m_nextBatch.setSingleShot(true);
    m_nextBatch.setInterval(std::chrono::milliseconds(100));
    connect(&m_nextBatch, &QTimer::timeout, this, [this] {
        if (const std::shared_ptr<Run> run = m_run) {
            deliver(*run);
        }
    });
}

Job::~Job()
{
    cancel();
    if (m_run != nullptr) {
        const std::scoped_lock lock(m_run->m_mutex);
        m_run->m_job = nullptr;
    }
}

void Job::start(Work work)
{
    cancel();
    m_waiting = std::move(work);
    if (m_run == nullptr) {
        launch();
    }
}

void Job::cancel()
{
    m_waiting = nullptr;
    if (m_run != nullptr) {
        m_run->m_cancelled = true;
    }
}

void Job::launch()
{
    m_run = std::make_shared<Run>();
    m_run->m_job = this;
    const bool started = startOnWorker([run = m_run, work = std::exchange(m_waiting, nullptr)] {
        Delivery last;
        const QString failure = failureOf([&] { last = work(*run); });
        const std::scoped_lock lock(run->m_mutex);
        run->m_ready.push_back(std::move(last));
        run->m_failure = failure;
        if (run->m_job != nullptr) {
            QMetaObject::invokeMethod(&run->m_job->m_finish, &AfterPaint::request, Qt::QueuedConnection);
        }
    });
    if (!started) {
        m_run->m_failure = noWorkerReason();
        m_finish.request();
    }
}

void Job::finish()
{
    const std::shared_ptr<Run> run = std::exchange(m_run, nullptr);
    m_nextBatch.stop();
    if (m_waiting) {
        launch();
    }
    std::unique_lock lock(run->m_mutex);
    const QString failure = run->m_failure;
    lock.unlock();
    if (!run->m_cancelled && !failure.isEmpty()) {
        Q_EMIT failed(failure);
    }
    deliver(*run);
}

void Job::deliver(Run &run)
{
    if (run.m_cancelled) {
        return;
    }
    std::unique_lock lock(run.m_mutex);
    const std::vector<Delivery> ready = std::exchange(run.m_ready, {});
    lock.unlock();
    for (const Delivery &delivery : ready) {
        if (delivery) {
            delivery();
        }
    }
    Q_EMIT progressed();
}

} // namespace vuescope
