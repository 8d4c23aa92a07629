#pragma once

#include "app/project/file_checker.h"
#include "parser/migrate/upgrade/model_contract.h"

namespace vuescope {

/// The change of one component's `v-model`, which is made in all of its files or in none.
struct ContractChange {
    /// The component's file. All paths are absolute, with links followed.
    QString path;
    QString prop;
    QString event;
    /// The component's own file is among them, and so is each user, even one that needs no edit.
    std::map<QString, std::vector<Edit>> edits{};
    /// Why it cannot be made, in the current language.
    QString whyNot{};
    /// The tags that stand for the component in each user.
    QHash<QString, QSet<QString>> tags{};
};

/// What an upgrade must know of the projects that some files belong to.
struct ProjectSurvey {
    /// By path.
    QHash<QString, ProjectFacts> facts;
    std::vector<ContractChange> contracts;
};

/// Reads the rest of each file's package too, and runs nothing. For a worker.
ProjectSurvey surveyProjectsOf(const std::vector<CheckedFile> &files, const FileChecker &checker,
                               const std::atomic_bool *cancelled = nullptr);

} // namespace vuescope
