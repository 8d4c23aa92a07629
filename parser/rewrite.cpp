#include "parser/rewrite.h"

#include <QCoreApplication>

#include <map>
#include <set>

namespace vuescope {
namespace {

/// Each level of nested slots takes a round.
constexpr int mostRounds = 30;

using ErrorCounts = std::map<Code, int>;

/// A script that does not parse counts as an error too.
ErrorCounts errorsIn(const QString &text, FileSettings settings, SyntaxChecker &checker)
{
    settings.migration = false;
    settings.disabled.clear();
    FileAnalysis file = analyzeFile(text, settings, checker);
    addLateChecks(file, checker);
    ErrorCounts counts;
    for (const Diagnostic &diagnostic : file.allDiagnostics()) {
        counts[diagnostic.code] += int{diagnostic.severity() == Severity::Error};
    }
    for (const Block &block : file.blocks) {
        Arena arena(static_cast<size_t>(block.content.length()) * 8);
        counts[Code::InvalidGeneratedCode] += int{block.isScript() && block.parseScript(text, arena).error.has_value()};
    }
    return counts;
}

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

class Rewriter {
public:
    Rewriter(FileAnalysis file, FixGoal goal, const ProjectFacts &facts, SyntaxChecker &checker)
        : m_result{std::move(file)}, m_goal(goal), m_facts(facts), m_checker(checker)
    {
    }

    Rewritten run()
    {
        for (int round = 0; round < mostRounds; ++round) {
            const QString text = applyRound(gatherFixes());
            if (text == m_result.file.text) {
                break;
            }
            m_result.file = analyzeFile(text, m_result.file.settings, m_checker);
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
    QString applyRound(const std::vector<Candidate> &candidates)
    {
        const QString &before = m_result.file.text;
        if (candidates.empty()) {
            return before;
        }
        if (!m_settings) {
            m_settings = settingsFor(m_result.file, m_goal);
            m_allowed = errorsIn(before, *m_settings, m_checker);
        }
        EditSet all;
        std::ranges::for_each(candidates, [&](const Candidate &each) { all.add(each.edits); });
        if (QString text = all.appliedTo(before); !exceeds(errorsIn(text, *m_settings, m_checker), m_allowed)) {
            return text;
        }
        EditSet sound;
        for (const Candidate &candidate : std::span(candidates).first(std::min<size_t>(candidates.size(), 500))) {
            EditSet tried = sound;
            if (!tried.add(candidate.edits)) {
                continue;
            }
            if (exceeds(errorsIn(tried.appliedTo(before), *m_settings, m_checker), m_allowed)) {
                m_result.left.push_back(
                    {candidate.diagnostic, QCoreApplication::translate("Fix", "The result would not compile.")});
            } else {
                sound = std::move(tried);
            }
        }
        return sound.appliedTo(before);
    }

    Rewritten m_result;
    FixGoal m_goal;
    const ProjectFacts &m_facts;
    SyntaxChecker &m_checker;
    std::optional<FileSettings> m_settings;
    ErrorCounts m_allowed;
};

} // namespace

Rewritten rewriteFile(FileAnalysis file, FixGoal goal, const ProjectFacts &facts, SyntaxChecker &checker)
{
    return Rewriter(std::move(file), goal, facts, checker).run();
}

bool addsErrors(const FileAnalysis &before, const QString &after, FixGoal goal, SyntaxChecker &checker)
{
    const FileSettings settings = settingsFor(before, goal);
    return exceeds(errorsIn(after, settings, checker), errorsIn(before.text, settings, checker));
}

} // namespace vuescope
