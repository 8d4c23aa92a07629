#include "app/files/batch.h"

#include "app/files/text_file.h"
#include "parser/options/limits.h"

#include <QCoreApplication>
#include <QThread>

namespace vuescope {

void runOnAnalysisThreads(size_t count, const std::function<void(SyntaxChecker &)> &work)
{
    std::atomic_size_t finished = 0;
    std::vector<std::unique_ptr<QThread>> threads(count);
    for (std::unique_ptr<QThread> &thread : threads) {
        thread.reset(QThread::create([&] {
            SyntaxChecker checker(limits::threadStackBytes);
            work(checker);
            ++finished;
        }));
        thread->setStackSize(limits::threadStackBytes);
        thread->start();
    }
    for (const std::unique_ptr<QThread> &thread : threads) {
        thread->wait();
    }
    // QThread only warns when it cannot start, and work that was never done must not pass for success.
    if (finished == 0 && count > 0) {
        throw std::bad_alloc();
    }
}

void forEachOnAllCores(size_t count, const std::function<void(size_t, SyntaxChecker &)> &work,
                       const std::atomic_bool *cancelled)
{
    std::atomic_size_t next = 0;
    runOnAnalysisThreads(
        std::min(count, static_cast<size_t>(QThread::idealThreadCount())), [&](SyntaxChecker &checker) {
            for (size_t index = next++; index < count && (cancelled == nullptr || !*cancelled); index = next++) {
                work(index, checker);
            }
        });
}

CheckedFile FileChecker::check(const QString &path, SyntaxChecker &checker, const TracerSource &tracers)
try {
    const TextFile file = path == u"-" ? readStandardInput() : readTextFile(path);
    if (file.exceedsLimit) {
        return {path, {}, refuseOversizedFile()};
    }
    if (!file.error.isEmpty()) {
        return {path, file.error, {}};
    }
    CheckedFile checked{
        path, {}, analyzeFile(file.text, m_projects.settingsFor(path, file.text, m_choices), checker, tracers)};
    addLateChecks(checked.analysis, checker);
    return checked;
} catch (const std::bad_alloc &) {
    return {path, QCoreApplication::translate("TextFile", "there is not enough memory for it"), {}};
}

} // namespace vuescope
