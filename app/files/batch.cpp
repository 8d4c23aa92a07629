#include "app/files/batch.h"

#include "app/files/text_file.h"
#include "parser/options/limits.h"

#include <QCoreApplication>

namespace vuescope {

std::unique_ptr<QThread> startAnalysisThread(std::function<void(SyntaxChecker &)> work)
{
    std::unique_ptr<QThread> thread(QThread::create([work = std::move(work)] {
        SyntaxChecker checker(limits::threadStackBytes);
        work(checker);
    }));
    thread->setStackSize(limits::threadStackBytes);
    thread->start();
    return thread;
}

void forEachOnAllCores(size_t count, const std::function<void(size_t, SyntaxChecker &)> &work,
                       const std::atomic_bool *cancelled)
{
    std::atomic_size_t next = 0;
    std::vector<std::unique_ptr<QThread>> threads(std::min(count, static_cast<size_t>(QThread::idealThreadCount())));
    for (std::unique_ptr<QThread> &thread : threads) {
        thread = startAnalysisThread([&](SyntaxChecker &checker) {
            for (size_t index = next++; index < count && (cancelled == nullptr || !*cancelled); index = next++) {
                work(index, checker);
            }
        });
    }
    for (const std::unique_ptr<QThread> &thread : threads) {
        thread->wait();
    }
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
