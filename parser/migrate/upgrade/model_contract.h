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

/// That of a single-file component, if Vue 3 would break it.
std::optional<ModelContract> modelContractOf(const FileAnalysis &file);

/// For one of a file's elements, which is a use of that component. A fix may have no edits.
Upgrade upgradeUser(const ModelContract &contract, const FileAnalysis &file, Range startTag);

/// The events that a single-file component emits by name.
QStringList eventsEmittedBy(const FileAnalysis &file);

} // namespace vuescope
