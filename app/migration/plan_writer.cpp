#include "app/migration/plan_writer.h"

#include "app/files/paths.h"
#include "app/files/text_file.h"
#include "app/jobs/workers.h"

#include <QCoreApplication>
#include <QScopeGuard>

#include <csignal>
#include <ranges>

namespace vuescope {
namespace {

QString cannotWrite(const PlannedFile &file, const QString &error)
{
    return QCoreApplication::translate("Fix", "%1 cannot be written: %2.").arg(displayPath(file.path), error);
}

/// Returns why the files were left as they are, or nothing.
QString writeTogether(const FixPlan &files)
{
    std::vector<Encoding> encodings;
    for (const PlannedFile &file : files) {
        const TextFile present = readTextFile(file.path);
        if (!present.error.isEmpty() || present.text != file.before) {
            return QCoreApplication::translate("Fix", "%1 has changed meanwhile, and is left as it is.")
                .arg(displayPath(file.path));
        }
        encodings.push_back(present.encoding);
    }
    for (size_t index = 0; index < files.size(); ++index) {
        if (const QString error = saveTextFile(files[index].path, files[index].after, encodings[index]);
            !error.isEmpty()) {
            QString failure = cannotWrite(files[index], error);
            for (size_t written = 0; written < index; ++written) {
                const QString again = saveTextFile(files[written].path, files[written].before, encodings[written]);
                failure += again.isEmpty() ? QString() : u' ' + cannotWrite(files[written], again);
            }
            return failure;
        }
    }
    return {};
}

/// Set by a request to end the program, which waits until the groups that were begun are whole.
std::atomic_int pendingSignal = 0; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
std::atomic_bool isEnding = false; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

/// Each write waits for the disk, so several go side by side. Gives the outcome of each group that was begun.
std::vector<std::optional<QString>> writeUninterrupted(const std::vector<FixPlan> &groups)
{
    const auto note = [](int number) {
        pendingSignal = number;
        isEnding = true;
    };
    std::map<int, void (*)(int)> handlers;
    for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
        // What was ignored, as under nohup, stays so.
        handlers[number] = std::signal(number, SIG_IGN);
        if (handlers[number] != SIG_IGN) {
            std::ignore = std::signal(number, note);
        }
    }
    const auto restore = qScopeGuard([&] {
        for (const auto &[number, handler] : handlers) {
            std::ignore = std::signal(number, handler);
        }
        if (isEnding.exchange(false)) {
            std::ignore = std::raise(pendingSignal);
        }
    });
    std::vector<std::optional<QString>> outcomes(groups.size());
    forEachOnAllCores(groups.size(), [&](size_t index) { outcomes[index] = writeTogether(groups[index]); }, &isEnding);
    return outcomes;
}

} // namespace

WriteOutcome writePlan(const FixPlan &plan)
{
    std::map<size_t, FixPlan> byNumber;
    std::ranges::for_each(plan, [&](const PlannedFile &file) { byNumber[file.group].push_back(file); });
    const auto groups = std::ranges::to<std::vector>(std::views::values(byNumber));
    WriteOutcome outcome;
    for (const auto &[files, failure] : std::views::zip(groups, writeUninterrupted(groups))) {
        if (!failure || !failure->isEmpty()) {
            outcome.failures << failure.value_or(cannotWrite(files.front(), qt_error_string(EINTR)));
        } else {
            outcome.written.append_range(files);
        }
    }
    return outcome;
}

FixPlan reversed(FixPlan plan)
{
    std::ranges::for_each(plan, [](PlannedFile &file) { std::swap(file.before, file.after); });
    return plan;
}

} // namespace vuescope
