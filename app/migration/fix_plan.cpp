#include "app/migration/fix_plan.h"

#include "app/jobs/workers.h"
#include "app/migration/project_survey.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <numeric>
#include <set>

namespace vuescope {
namespace {

class Planner {
    Q_DECLARE_TR_FUNCTIONS(Fix)

public:
    Planner(const std::vector<CheckedFile> &files, const FileChecker &checker, FixRequest request,
            const std::atomic_bool *cancelled)
        : m_request(request), m_cancelled(cancelled)
    {
        std::map<std::pair<quint64, quint64>, size_t> byIdentity;
        for (const CheckedFile &file : files) {
            // A file that is named twice, or through a link, is fixed once.
            if (const QString path = realPath(checker.absolute(file.path)); !m_indices.contains(path)) {
                m_indices.insert(path, m_paths.size());
                // Hard links to one file must not be written side by side.
                m_firstLinks.push_back(byIdentity.try_emplace(stampOf(path).identity, m_paths.size()).first->second);
                m_paths.push_back(path);
                m_files.push_back(file);
            }
        }
        m_plan.resize(m_files.size());
        m_isUnsound.resize(m_files.size());
        if (request.goal == FixGoal::Vue3) {
            m_survey = surveyProjectsOf(m_files, checker, cancelled);
        }
    }

    FixPlan run()
    {
        std::vector<size_t> pending(m_files.size());
        std::iota(pending.begin(), pending.end(), 0);
        while (!pending.empty()) {
            forEachOnAllCores(pending.size(), [&](size_t index) { plan(pending[index]); }, m_cancelled);
            pending = dropUnsoundContracts();
        }
        joinGroups();
        return std::move(m_plan);
    }

private:
    /// The file with the changes of `v-model` that reach it.
    Rewritten withContracts(size_t index, const FileAnalysis &file, Renames &renames, ProjectFacts &facts)
    {
        std::vector<Edit> edits;
        for (const ContractChange &change : m_survey.contracts) {
            if (const auto found = change.edits.find(m_paths[index]);
                found != change.edits.end() && change.whyNot.isEmpty()) {
                edits.append_range(found->second);
                for (const QString &tag : change.tags.value(m_paths[index])) {
                    facts.eventsByTag[tag].removeAll(change.event);
                }
                renames.props << change.prop;
                renames.events << change.event;
                renames.ownProp = change.path == m_paths[index] ? change.prop : renames.ownProp;
            }
        }
        const std::optional<Rewritten> edited =
            edits.empty() ? Rewritten{file} : soundlyEdited(file, edits, m_request.goal, workerChecker());
        m_isUnsound[index] = uint8_t{!edited};
        return edited.value_or(Rewritten{file});
    }

    void plan(size_t index)
    {
        FileAnalysis file = m_files[index].analysis;
        const Diagnostics found = file.allDiagnostics();
        file.keptScripts = found.empty() ? nullptr : file.scripts();
        const bool upgrades = m_request.goal == FixGoal::Vue3 && !file.settings.options.isVue3();
        Renames renames;
        ProjectFacts facts = m_survey.facts.value(m_paths[index]);
        const Rewritten renamed = withContracts(index, file, renames, facts);
        Rewritten result =
            rewriteFile(renamed.file, upgrades ? FixGoal::Vue3 : FixGoal::PresentVue, facts, workerChecker());
        PlannedFile &planned = m_plan[index] = {m_files[index].path, file.text, result.file.text};
        planned.group = m_firstLinks[index];
        if (planned.changes()) {
            addLateChecks(result.file, workerChecker());
        }
        planned.left = leftIn(planned.changes() ? result.file.allDiagnostics() : found, result.left, m_paths[index]);
        const auto worthMending =
            std::ranges::count_if(found, [this](const Diagnostic &each) { return concerns(each); });
        planned.mended =
            planned.changes() ? static_cast<int>(std::max<ptrdiff_t>(1, worthMending - std::ssize(planned.left))) : 0;
        if (const std::optional<FileAnalysis> &after = result.built ? result.built : renamed.built) {
            planned.behaviour = compareBehaviour(m_previewer, file, *after, Compared::Changed, renames, m_cancelled);
        }
    }

    bool concerns(const Diagnostic &diagnostic) const
    {
        return m_request.goal == FixGoal::PresentVue || diagnostic.severity() == Severity::Migration;
    }

    std::vector<Leftover> leftIn(const Diagnostics &diagnostics, const std::vector<Leftover> &explained,
                                 const QString &path) const
    {
        const auto contract = std::ranges::find(m_survey.contracts, path, &ContractChange::path);
        std::map<std::pair<Range, Code>, QString> reasons;
        std::ranges::for_each(explained, [&](const Leftover &each) {
            reasons[{each.diagnostic.range, each.diagnostic.code}] = each.whyNot;
        });
        std::vector<Leftover> left;
        for (const Diagnostic &each : diagnostics) {
            const QString whyNot = isAboutModel(each) && contract != m_survey.contracts.end()
                                       ? contract->whyNot
                                       : reasons[{each.range, each.code}];
            if (concerns(each)) {
                const bool isForVue3 = m_request.goal == FixGoal::PresentVue && each.severity() == Severity::Migration;
                left.push_back({each, !whyNot.isEmpty() ? whyNot
                                      : isForVue3 ? tr("None is safe on the present Vue. There may be one for Vue 3.")
                                                  : tr("No change is known to be safe here.")});
            }
        }
        return left;
    }

    /// Returns the files that must be planned again.
    std::vector<size_t> dropUnsoundContracts()
    {
        std::set<size_t> again;
        for (ContractChange &change : m_survey.contracts) {
            const auto culprit = std::ranges::find_if(change.edits, [this](const auto &entry) {
                const size_t index = m_indices.value(entry.first);
                return m_isUnsound[index] != 0 ||
                       (!entry.second.empty() && m_plan[index].differs() && !m_request.acceptsDifferences);
            });
            if (change.whyNot.isEmpty() && culprit != change.edits.end()) {
                change.whyNot =
                    tr("%1 must change with it, and would not work as before.").arg(fileNameOf(culprit->first));
                std::ranges::for_each(change.edits,
                                      [&](const auto &entry) { again.insert(m_indices.value(entry.first)); });
            }
        }
        return {again.begin(), again.end()};
    }

    void joinGroups()
    {
        for (const ContractChange &change : m_survey.contracts) {
            std::set<size_t> groups;
            for (const auto &[path, edits] : change.edits) {
                if (change.whyNot.isEmpty() && !edits.empty()) {
                    groups.insert(m_plan[m_indices.value(path)].group);
                }
            }
            for (PlannedFile &file : groups.size() > 1 ? std::span(m_plan) : std::span<PlannedFile>()) {
                file.group = groups.contains(file.group) ? *groups.begin() : file.group;
            }
        }
    }

    std::vector<CheckedFile> m_files;
    FixRequest m_request;
    const std::atomic_bool *m_cancelled;
    std::vector<QString> m_paths;
    std::vector<size_t> m_firstLinks;
    QHash<QString, size_t> m_indices;
    ProjectSurvey m_survey;
    Previewer m_previewer;
    FixPlan m_plan;
    /// For each file, whether the changes of `v-model` would break it.
    std::vector<uint8_t> m_isUnsound;
};

} // namespace

FixPlan planFixes(const std::vector<CheckedFile> &files, const FileChecker &checker, FixRequest request,
                  const std::atomic_bool *cancelled)
{
    return Planner(files, checker, request, cancelled).run();
}

QString adviceForEntry(const FixPlan &plan)
{
    static const QRegularExpression call(R"(\$filters\.([\w$]+))");
    QStringList names;
    for (const PlannedFile &file : plan) {
        for (const QRegularExpressionMatch &match : call.globalMatch(file.after)) {
            if (!file.before.contains(match.captured())) {
                names << match.captured(1);
            }
        }
    }
    names.sort();
    names.removeDuplicates();
    return names.isEmpty() ? QString()
                           : QCoreApplication::translate("Fix", "Add this line where the application is created: %1")
                                 .arg("app.config.globalProperties.$filters = { " + names.join(", ") + " }");
}

} // namespace vuescope
