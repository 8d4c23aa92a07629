#include "parser/rewrite.h"

#include <QCoreApplication>

#include <climits>
#include <map>
#include <set>

namespace vuescope {
namespace {

/// Each level of nested slots takes a round.
constexpr int mostRounds = 30;

using ErrorCounts = std::map<Code, int>;

/// A text as the goal's Vue would take it. A script that does not parse counts as an error too.
struct Trial {
    Trial(const FileAnalysis &file, FileSettings settings, SyntaxChecker &checker)
    {
        settings.migration = false;
        settings.disabled.clear();
        built = analyzeFile(file.text, settings, checker);
        addLateChecks(built, checker);
        built.keptScripts = file.scripts();
        for (const Diagnostic &diagnostic : built.allDiagnostics()) {
            errors[diagnostic.code] += int{diagnostic.severity() == Severity::Error};
        }
        for (const js::Tree &script : built.keptScripts->trees()) {
            errors[Code::InvalidGeneratedCode] += int{script.error.has_value()};
        }
    }

    FileAnalysis built;
    ErrorCounts errors;
};

bool exceeds(const ErrorCounts &now, const ErrorCounts &allowed)
{
    return std::ranges::any_of(now, [&](const auto &entry) {
        return entry.second > (allowed.contains(entry.first) ? allowed.at(entry.first) : 0);
    });
}

FileSettings settingsFor(const FileAnalysis &file, FixGoal goal)
{
    return goal == FixGoal::Vue3 ? settingsOnVue3(file) : file.settings;
}

/// Edits of which no two meet.
class EditSet {
public:
    bool add(const std::vector<Edit> &edits)
    {
        const bool meets = std::ranges::any_of(edits, [this](const Edit &edit) {
            const auto after = m_taken.upper_bound({edit.range.end, INT_MAX});
            return after != m_taken.begin() && std::prev(after)->end >= edit.range.start;
        });
        for (const Edit &edit : meets ? std::span<const Edit>() : std::span(edits)) {
            m_taken.insert(edit.range);
            m_edits.push_back(edit);
        }
        return !meets;
    }

    QString appliedTo(const QString &text)
    {
        std::ranges::stable_sort(m_edits, {}, &Edit::range);
        return withEdits(text, m_edits);
    }

private:
    std::set<Range> m_taken;
    std::vector<Edit> m_edits;
};

/// Tells which new texts of one file add no error.
class Judge {
public:
    Judge(FileAnalysis original, FixGoal goal, SyntaxChecker &checker)
        : m_original(std::move(original)), m_goal(goal), m_checker(checker)
    {
    }

    std::optional<Rewritten> accept(const QString &text)
    {
        m_settings = m_settings ? m_settings : settingsFor(m_original, m_goal);
        FileAnalysis file = analyzeFile(text, m_original.settings, m_checker);
        Trial trial(file, *m_settings, m_checker);
        if (exceeds(trial.errors, {}) && !m_allowed) {
            m_allowed = Trial(m_original, *m_settings, m_checker).errors;
        }
        return exceeds(trial.errors, m_allowed.value_or(ErrorCounts()))
                   ? std::nullopt
                   : std::optional(Rewritten{std::move(file), {}, std::move(trial.built)});
    }

private:
    FileAnalysis m_original;
    FixGoal m_goal;
    SyntaxChecker &m_checker;
    std::optional<FileSettings> m_settings;
    std::optional<ErrorCounts> m_allowed;
};

class Rewriter {
public:
    Rewriter(FileAnalysis file, FixGoal goal, const ProjectFacts &facts, SyntaxChecker &checker)
        : m_judge(file, goal, checker), m_result{std::move(file)}, m_goal(goal), m_facts(facts), m_checker(checker)
    {
    }

    Rewritten run()
    {
        for (int round = 0; round < mostRounds; ++round) {
            std::optional<Rewritten> next = applyRound(gatherFixes());
            if (!next || next->file.text == m_result.file.text) {
                break;
            }
            m_result = std::move(*next);
            // Some fixes for the present Vue are for what only the late checks find.
            if (m_goal == FixGoal::PresentVue) {
                addLateChecks(m_result.file, m_checker);
            }
        }
        return std::move(m_result);
    }

private:
    struct Candidate {
        Diagnostic diagnostic;
        std::vector<Edit> edits;
    };

    std::vector<Candidate> gatherFixes()
    {
        const FileAnalysis &file = m_result.file;
        Fixer fixer(file, true);
        Upgrader upgrader(file, m_facts);
        std::vector<Candidate> candidates;
        m_result.left.clear();
        for (const Diagnostic &diagnostic : file.allDiagnostics()) {
            // A name is the better fix for a key code, where there is one.
            const bool upgrades =
                m_goal == FixGoal::Vue3 &&
                !(diagnostic.code == Code::NoDeprecatedVOnNumberModifiers && fixer.fixFor(diagnostic));
            const Upgrade upgrade = upgrades ? upgrader.upgradeFor(diagnostic) : Upgrade();
            const bool isForVue2Only = m_goal == FixGoal::Vue3 && (diagnostic.code == Code::BeyondBuble ||
                                                                   diagnostic.code == Code::DeprecatedScope);
            if (const std::optional<Fix> fix = upgrade.fix || isForVue2Only ? upgrade.fix : fixer.fixFor(diagnostic)) {
                candidates.push_back({diagnostic, fix->edits});
            } else if (!upgrade.whyNot.isEmpty()) {
                m_result.left.push_back({diagnostic, upgrade.whyNot});
            }
        }
        return candidates;
    }

    /// Takes all that fit together. Only if that adds an error are they tried one by one.
    std::optional<Rewritten> applyRound(const std::vector<Candidate> &candidates)
    {
        const QString &before = m_result.file.text;
        EditSet all;
        std::ranges::for_each(candidates, [&](const Candidate &each) { all.add(each.edits); });
        std::optional<Rewritten> next = candidates.empty() ? std::nullopt : m_judge.accept(all.appliedTo(before));
        if (next) {
            return next;
        }
        EditSet sound;
        for (const Candidate &candidate : std::span(candidates).first(std::min<size_t>(candidates.size(), 500))) {
            EditSet tried = sound;
            if (!tried.add(candidate.edits)) {
                continue;
            }
            if (std::optional<Rewritten> accepted = m_judge.accept(tried.appliedTo(before))) {
                next = std::move(accepted);
                sound = std::move(tried);
            } else {
                m_result.left.push_back(
                    {candidate.diagnostic, QCoreApplication::translate("Fix", "The result would not compile.")});
            }
        }
        return next;
    }

    Judge m_judge;
    Rewritten m_result;
    FixGoal m_goal;
    const ProjectFacts &m_facts;
    SyntaxChecker &m_checker;
};

} // namespace

Rewritten rewriteFile(FileAnalysis file, FixGoal goal, const ProjectFacts &facts, SyntaxChecker &checker)
{
    return Rewriter(std::move(file), goal, facts, checker).run();
}

std::optional<Rewritten> soundlyEdited(const FileAnalysis &file, const std::vector<Edit> &edits, FixGoal goal,
                                       SyntaxChecker &checker)
{
    EditSet all;
    const bool fit = std::ranges::all_of(edits, [&](const Edit &edit) { return all.add({edit}); });
    return fit ? Judge(file, goal, checker).accept(all.appliedTo(file.text)) : std::nullopt;
}

} // namespace vuescope
