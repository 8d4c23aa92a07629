#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/migration/plan_writer.h"

#include "app/migration/patch.h"
#include "parser/text/line_index.h"

#include <QDir>

#include <ranges>
#include <unistd.h>

namespace vuescope::cli {
namespace {

QString printableLines(const QString &text, const QString &indent = {})
{
    QStringList lines = text.split(u'\n');
    std::ranges::transform(lines, lines.begin(), [](const QString &line) {
        return printable(QString(line).remove(u'\r').replace(u'\t', "    "));
    });
    return lines.join(u'\n' + indent);
}

class FixCommand {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    explicit FixCommand(const Arguments &arguments) : m_arguments(arguments), m_inputs(arguments) {}

    ExitStatus run()
    {
        const FixPlan plan = planFixes(readAll(), m_inputs.checker(), m_arguments.fix);
        FixPlan chosen;
        std::ranges::copy_if(plan, std::back_inserter(chosen),
                             [this](const PlannedFile &file) { return file.changes() && !isHeld(file); });
        const WriteOutcome outcome = m_arguments.printsDiff ? printPatches(chosen) : writePlan(chosen);
        QSet<QString> written;
        std::ranges::for_each(outcome.written, [&](const PlannedFile &file) { written << file.path; });
        std::ranges::for_each(
            plan, [&](const PlannedFile &file) { report(file, file.changes() && !written.contains(file.path)); });
        if (const QString advice = adviceForEntry(outcome.written); !advice.isEmpty()) {
            say(advice + u'\n');
        }
        if (m_arguments.fix.goal == FixGoal::Vue3 && !m_arguments.printsDiff && !outcome.written.empty()) {
            say(tr("Until the project has Vue 3, check it with --vue 3.5.") + u'\n');
        }
        std::ranges::for_each(outcome.failures, complain);
        return m_inputs.finish(!outcome.failures.isEmpty() ? Failure
                               : m_left > 0                ? Findings
                                                           : Success,
                               summaryOf(outcome.written));
    }

private:
    std::vector<CheckedFile> readAll()
    {
        QMutex mutex;
        std::map<QString, CheckedFile> byPath;
        m_inputs.checkAll([&](size_t, const CheckedFile &checked) {
            if (checked.error.isEmpty() && !checked.isWithoutVue) {
                const QMutexLocker lock(&mutex);
                byPath.emplace(checked.path, checked);
            }
        });
        std::vector<CheckedFile> files;
        std::ranges::transform(byPath, std::back_inserter(files), [](auto &entry) { return std::move(entry.second); });
        return files;
    }

    bool isHeld(const PlannedFile &file) const { return file.differs() && !m_arguments.fix.acceptsDifferences; }

    /// The patches of a group are printed together, or not at all.
    static WriteOutcome printPatches(const FixPlan &files)
    {
        const QDir here(absolutePath("."));
        WriteOutcome outcome;
        QStringList patches;
        QSet<size_t> failedGroups;
        for (const PlannedFile &file : files) {
            const std::expected<QString, QString> patch =
                patchFor(file, here.relativeFilePath(absolutePath(file.path)));
            patches << patch.value_or(QString());
            if (!patch) {
                outcome.failures << patch.error();
                failedGroups << file.group;
            }
        }
        outcome.failures.removeDuplicates();
        for (const auto &[file, patch] : std::views::zip(files, patches)) {
            if (!failedGroups.contains(file.group)) {
                print(isatty(STDOUT_FILENO) != 0 ? printableLines(patch) : patch);
                outcome.written.push_back(file);
            }
        }
        return outcome;
    }

    /// A patch has standard output to itself.
    void say(const QString &text) const
    {
        std::fputs(text.toUtf8().constData(), m_arguments.printsDiff ? stderr : stdout);
    }

    void report(const PlannedFile &file, bool isPassedOver)
    {
        const QString path = printable(file.path);
        m_left += static_cast<int>(file.left.size()) + (isPassedOver ? file.mended : 0);
        if (file.changes()) {
            const QString outcome = isHeld(file)
                                        ? tr("left unchanged; --accept would fix %n problem(s).", nullptr, file.mended)
                                    : isPassedOver           ? tr("not written.")
                                    : m_arguments.printsDiff ? tr("%n problem(s) to fix.", nullptr, file.mended)
                                                             : tr("%n problem(s) fixed.", nullptr, file.mended);
            say(path + ": " + outcome + u' ' + printableLines(file.behaviour.text(), "    ") + u'\n');
        }
        // The places are those in the new text.
        if (isPassedOver || m_arguments.fix.goal != FixGoal::Vue3) {
            return;
        }
        const LineIndex lines(file.left.empty() ? QString() : file.after);
        for (const auto &[diagnostic, whyNot] : file.left) {
            const LineColumn place = lines.locate(diagnostic.range.start);
            say(QStringLiteral("%1:%2:%3: %4 [%5]\n    %6\n")
                    .arg(path, QString::number(place.line), QString::number(place.column),
                         printable(diagnostic.message()), diagnostic.name(), printable(tr("No fix: %1").arg(whyNot))));
        }
    }

    QString summaryOf(const FixPlan &written) const
    {
        int mended = 0;
        std::ranges::for_each(written, [&](const PlannedFile &file) { mended += file.mended; });
        return (m_arguments.printsDiff
                    ? tr("%1 to fix in %n file(s), %2 left", nullptr, static_cast<int>(written.size()))
                    : tr("%1 fixed in %n file(s), %2 left", nullptr, static_cast<int>(written.size())))
            .arg(mended)
            .arg(m_left);
    }

    const Arguments &m_arguments;
    Inputs m_inputs;
    int m_left = 0;
};

} // namespace

ExitStatus runFix(const Arguments &arguments) { return FixCommand(arguments).run(); }

} // namespace vuescope::cli
