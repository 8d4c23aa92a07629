#include "app/project/folder_scan.h"

#include "app/files/source_files.h"

namespace vuescope {

FolderScan::FolderScan()
{
    m_timer.setInterval(std::chrono::milliseconds(100));
    connect(&m_timer, &QTimer::timeout, this, &FolderScan::deliver);
}

FolderScan::~FolderScan()
{
    m_cancelled = true;
    if (m_thread != nullptr) {
        m_thread->wait();
    }
}

void FolderScan::start(const QString &folder, const ReadingChoices &choices, Digest digest)
{
    cancel();
    m_cancelled = false;
    m_done = m_total = 0;
    m_thread.reset(QThread::create([this, folder, choices, digest = std::move(digest)] {
        const QStringList paths = sourceFilesIn(folder, &m_cancelled);
        post([this, paths] {
            m_total = static_cast<int>(paths.size());
            Q_EMIT listed(paths);
        });
        FileChecker files(choices);
        const auto check = [&](size_t index, SyntaxChecker &checker) {
            post([this, delivery = digest(index, files.check(paths[static_cast<qsizetype>(index)], checker))] {
                delivery();
                ++m_done;
            });
        };
        forEachOnAllCores(static_cast<size_t>(paths.size()), check, &m_cancelled);
    }));
    connect(m_thread.get(), &QThread::finished, this, &FolderScan::deliver);
    // The checking threads inherit this, and then run only on a core that the window does not need.
    m_thread->start(QThread::IdlePriority);
    m_timer.start();
    Q_EMIT progressed();
}

void FolderScan::cancel()
{
    if (m_thread != nullptr) {
        m_cancelled = true;
        m_thread->wait();
        deliver();
    }
}

void FolderScan::post(Delivery delivery)
{
    const QMutexLocker lock(&m_mutex);
    m_ready.push_back(std::move(delivery));
}

void FolderScan::deliver()
{
    if (m_thread != nullptr && m_thread->isFinished()) {
        m_thread->wait();
        m_thread.reset();
        m_timer.stop();
    }
    QMutexLocker lock(&m_mutex);
    const std::vector<Delivery> ready = std::exchange(m_ready, {});
    lock.unlock();
    for (const Delivery &delivery : ready) {
        delivery();
    }
    Q_EMIT progressed();
}

} // namespace vuescope
