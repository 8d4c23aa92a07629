#include "app/document/latest_job.h"

#include "parser/options/limits.h"

#include <QCoreApplication>
#include <QtConcurrent/QtConcurrentRun>

namespace vuescope {
namespace {

QThreadPool *analysisPool()
{
    static QThreadPool *const pool = [] {
        auto *const created = new QThreadPool(QCoreApplication::instance());
        created->setStackSize(limits::threadStackBytes);
        // An analysis must find a free thread while a slow late check and a trace are under way.
        created->setMaxThreadCount(4);
        created->setExpiryTimeout(-1);
        return created;
    }();
    return pool;
}

} // namespace

LatestJob::LatestJob() : m_finish([this] { finish(); })
{
    connect(&m_watcher, &QFutureWatcherBase::finished, &m_finish, &AfterPaint::request);
}

void LatestJob::finish()
{
    const Delivery deliver = m_result.get();
    if (m_waiting) {
        launch();
    } else if (!m_overtaken) {
        deliver();
    }
}

void LatestJob::start(Work work)
{
    m_waiting = std::move(work);
    if (!isBusy()) {
        launch();
    }
}

void LatestJob::cancel()
{
    m_waiting = nullptr;
    m_overtaken = true;
}

void LatestJob::launch()
{
    m_overtaken = false;
    std::packaged_task<Delivery()> task([work = std::exchange(m_waiting, nullptr), fallback = onOutOfMemory] {
        thread_local SyntaxChecker checker(limits::threadStackBytes);
        try {
            return work(checker);
        } catch (const std::bad_alloc &) {
            return fallback;
        }
    });
    m_result = task.get_future();
    m_watcher.setFuture(QtConcurrent::run(analysisPool(), std::move(task)));
}

} // namespace vuescope
