#include "app/project/folder_scan.h"

#include <QThread>

namespace vuescope {

FolderScan::FolderScan()
{
    m_timer.setInterval(std::chrono::milliseconds(100));
    connect(&m_timer, &QTimer::timeout, this, &FolderScan::deliver);
}

FolderScan::~FolderScan()
{
    if (m_run != nullptr) {
        m_run->cancelled = true;
    }
    for (QThread *const thread : findChildren<QThread *>()) {
        thread->wait();
    }
}

void FolderScan::start(const QStringList &paths, const ReadingChoices &choices, Digest digest)
{
    cancel();
    m_run = std::make_shared<Run>();
    m_done = 0;
    m_total = static_cast<int>(paths.size());
    QThread *const thread = QThread::create([run = m_run, paths, choices, digest = std::move(digest)] {
        FileChecker files(choices);
        const auto check = [&](size_t index, SyntaxChecker &checker) {
            Delivery delivery = digest(files.check(paths[static_cast<qsizetype>(index)], checker));
            const QMutexLocker lock(&run->mutex);
            run->ready.push_back(std::move(delivery));
        };
        try {
            forEachOnAllCores(static_cast<size_t>(paths.size()), check, &run->cancelled);
        } catch (const std::bad_alloc &) {
            run->cancelled = true;
        }
    });
    thread->setParent(this);
    connect(thread, &QThread::finished, this, &FolderScan::deliver);
    connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
    m_timer.start();
    Q_EMIT progressed();
}

void FolderScan::cancel()
{
    if (m_run != nullptr) {
        m_run->cancelled = true;
        deliver();
    }
}

void FolderScan::deliver()
{
    if (m_run == nullptr) {
        return;
    }
    QMutexLocker lock(&m_run->mutex);
    const std::vector<Delivery> ready = std::exchange(m_run->ready, {});
    lock.unlock();
    for (const Delivery &delivery : ready) {
        delivery();
        ++m_done;
    }
    if (m_run->cancelled || m_done == m_total) {
        m_run.reset();
        m_timer.stop();
    }
    Q_EMIT progressed();
}

} // namespace vuescope
