#pragma once

#include "parser/migrate/fix/fix.h"

#include <QSet>

namespace vuescope {

class OwnComponents;

/// What the rest of a project says about one file. Without a project, nothing is known.
struct ProjectFacts {
    /// Tags that the project leaves to the browser. `*` stands for any characters.
    QStringList webComponents{};
    /// In camel case.
    QSet<QString> globalFilters{};
    /// The events that the component behind each tag emits, where that is known.
    QHash<QString, QStringList> eventsByTag{};
};

/// A fix, or why there is none.
struct Upgrade {
    std::optional<Fix> fix{};
    /// In the current language.
    QString whyNot{};
};

/// Finds the fixes that are right once the project runs on Vue 3. Unlike those of Fixer, two may overlap, and one may
/// leave work for a later round.
class Upgrader {
public:
    /// The file has been read as Vue 2, and must outlive this.
    explicit Upgrader(const FileAnalysis &file, ProjectFacts facts = {});
    Q_DISABLE_COPY_MOVE(Upgrader)
    ~Upgrader();

    /// Empty for what is no finding of severity `migration`.
    Upgrade upgradeFor(const Diagnostic &finding);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace vuescope
