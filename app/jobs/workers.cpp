#include "app/jobs/workers.h"

#include "parser/options/limits.h"

#include <QCoreApplication>
#include <QThread>

#include <condition_variable>
#include <deque>
#include <future>
#include <pthread.h>

namespace vuescope {
namespace {

/// QThreadPool keeps work waiting for ever when a thread cannot start, and tells nobody.
class Pool {
public:
    static Pool &instance()
    {
        static Pool pool;
        return pool;
    }

    bool start(std::function<void()> work)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_idle <= m_queue.size() && !addThread()) {
            return false;
        }
        m_queue.push_back(std::move(work));
        m_wake.notify_one();
        return true;
    }

private:
    // Work may translate messages, so it must end before the application does.
    Pool()
    {
        qAddPostRoutine([] { instance().stop(); });
    }

    bool addThread()
    {
        pthread_attr_t attributes{};
        pthread_attr_init(&attributes);
        pthread_attr_setstacksize(&attributes, limits::threadStackBytes);
        pthread_t thread{};
        const auto main = [](void *pool) -> void * {
            static_cast<Pool *>(pool)->serve();
            return nullptr;
        };
        const bool started = pthread_create(&thread, &attributes, main, this) == 0;
        pthread_attr_destroy(&attributes);
        if (started) {
            m_threads.push_back(thread);
            ++m_idle;
        }
        return started;
    }

    void serve()
    {
        std::unique_lock lock(m_mutex);
        while (true) {
            m_wake.wait(lock, [this] { return m_stopping || !m_queue.empty(); });
            if (m_queue.empty()) {
                return;
            }
            std::function<void()> work = std::move(m_queue.front());
            m_queue.pop_front();
            --m_idle;
            lock.unlock();
            std::exchange(work, nullptr)();
            lock.lock();
            ++m_idle;
        }
    }

    void stop()
    {
        std::unique_lock lock(m_mutex);
        m_stopping = true;
        m_wake.notify_all();
        while (!m_threads.empty()) {
            const pthread_t thread = m_threads.back();
            m_threads.pop_back();
            lock.unlock();
            pthread_join(thread, nullptr);
            lock.lock();
            m_idle = 0;
        }
    }

    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::deque<std::function<void()>> m_queue;
    std::vector<pthread_t> m_threads;
    size_t m_idle = 0;
    bool m_stopping = false;
};

/// The future is not valid where no worker can start.
std::future<void> futureOf(const std::function<void()> &work)
{
    const auto task = std::make_shared<std::packaged_task<void()>>(work);
    std::future<void> result = task->get_future();
    return startOnWorker([task] { (*task)(); }) ? std::move(result) : std::future<void>();
}

} // namespace

bool startOnWorker(std::function<void()> work) { return Pool::instance().start(std::move(work)); }

QString failureOf(const std::function<void()> &work)
try {
    work();
    return {};
} catch (const std::bad_alloc &) {
    return QCoreApplication::translate("Workers", "there is not enough memory");
}

QString runOnWorker(const std::function<void()> &work)
{
    std::future<void> result = futureOf(work);
    return result.valid() ? failureOf([&] { result.get(); }) : noWorkerReason();
}

QString noWorkerReason()
{
    return QCoreApplication::translate("Workers",
                                       "no thread can start, because the limit on memory or on processes is reached");
}

SyntaxChecker &workerChecker()
{
    thread_local SyntaxChecker checker(limits::threadStackBytes);
    return checker;
}

void forEachOnAllCores(size_t count, const std::function<void(size_t)> &work, const std::atomic_bool *cancelled)
{
    std::atomic_size_t next = 0;
    const auto share = [&] {
        const auto stopOthers = qScopeGuard([&] { next = count; });
        for (size_t index = next++; index < count && (cancelled == nullptr || !*cancelled); index = next++) {
            work(index);
        }
    };
    std::packaged_task<void()> own(share);
    std::vector<std::future<void>> shares(
        std::clamp<size_t>(count, 1, static_cast<size_t>(QThread::idealThreadCount())));
    shares.front() = own.get_future();
    std::generate(shares.begin() + 1, shares.end(), [&] { return futureOf(share); });
    std::erase_if(shares, [](const std::future<void> &result) { return !result.valid(); });
    own();
    std::ranges::for_each(shares, &std::future<void>::wait);
    std::ranges::for_each(shares, &std::future<void>::get);
}

} // namespace vuescope
