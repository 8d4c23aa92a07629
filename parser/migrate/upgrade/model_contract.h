#pragma once

// The prop and the event behind a component's `v-model`, which change in its own file and in those of its users.

#include "parser/migrate/upgrade/upgrader.h"

namespace vuescope {

struct ModelContract {
    /// In camel case.
    QString prop;
    QString event;
    /// For the component's own file.
    Upgrade own;
};

/// What a single-file component's users depend on.
struct ComponentInterface {
    /// Those that it emits by name.
    QStringList events{};
    /// Only if Vue 3 would break it.
    std::optional<ModelContract> contract{};
};

ComponentInterface interfaceOf(const FileAnalysis &file);
/// Whether a finding is one that a change of the contract mends.
bool isAboutModel(const Diagnostic &finding);

/// For one of a file's elements, which is a use of that component. A fix may have no edits.
Upgrade upgradeUser(const ModelContract &contract, const FileAnalysis &file, Range startTag);

} // namespace vuescope
