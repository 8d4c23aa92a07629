#include "app/migration/plan_writer.h"

#include "app/files/paths.h"
#include "app/files/text_file.h"
#include "app/jobs/workers.h"
#include "app/project/libgit2.h"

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
    const auto onInterrupt = std::signal(SIGINT, note);
    const auto onTerminate = std::signal(SIGTERM, note);
    const auto restore = qScopeGuard([&] {
        std::ignore = std::signal(SIGINT, onInterrupt);
        std::ignore = std::signal(SIGTERM, onTerminate);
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

std::expected<QString, QString> patchFor(const PlannedFile &file, const QString &name)
{
    const Encoding encoding = readTextFile(file.path).encoding;
    if (encoding.form != QStringConverter::Utf8) {
        return std::unexpected(
            QCoreApplication::translate("Fix", "%1 is in %2, which no patch fits. Fix it without --diff.")
                .arg(displayPath(file.path), encoding.name()));
    }
    if (const QString error = startLibgit2(); !error.isEmpty()) {
        return std::unexpected(error);
    }
    const QString mark = encoding.hasByteOrderMark ? QString(QChar::ByteOrderMark) : QString();
    const QByteArray before = (mark + file.before).toUtf8();
    const QByteArray after = (mark + file.after).toUtf8();
    const QByteArray path = bytesOfPath(name);
    git_patch *patch = nullptr;
    git_buf text{};
    const auto release = qScopeGuard([&] {
        LIBGIT2(git_buf_dispose)(&text);
        LIBGIT2(git_patch_free)(patch);
    });
    if (LIBGIT2(git_patch_from_buffers)(&patch, before.data(), static_cast<size_t>(before.size()), path.data(),
                                        after.data(), static_cast<size_t>(after.size()), path.data(), nullptr) < 0 ||
        LIBGIT2(git_patch_to_buf)(&text, patch) < 0) {
        throw std::bad_alloc();
    }
    // With Git's own header, the paths would count from the top of the repository and not from the working folder.
    const QString whole = QString::fromUtf8(text.ptr, static_cast<qsizetype>(text.size));
    return whole.mid(whole.indexOf(u"\n--- ") + 1);
}

} // namespace vuescope
