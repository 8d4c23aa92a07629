#pragma once

#include "app/project/project_setup.h"
#include "parser/file_analysis.h"

namespace vuescope {

/// The user's choices for reading files. What is left open follows the file and its project.
struct ReadingChoices {
    std::optional<FileKind> kind{};
    std::optional<VueVersion> version{};
    /// Only the options that the user has set. Any that cannot be applied are passed over.
    QJsonObject compilerOptions{};
    bool migration = false;
    /// The code of a plug-in for Vue 2's compiler. Nothing but the user's own choice ever sets it.
    std::optional<QString> plugin{};

    /// The codes that are never reported.
    std::vector<Code> disabled{};

    bool setsWhitespace() const
    {
        return compilerOptions.contains("whitespace") || compilerOptions.contains("preserveWhitespace");
    }
    bool operator==(const ReadingChoices &) const = default;
};

/// How to read a file: as the user chose, else as its project does, else by Vue's defaults.
FileSettings settingsFor(const QString &path, const QString &text, const ReadingChoices &choices,
                         const ProjectSetup &setup);

/// The Vue that a project's files are read as, unless the user chooses.
VueVersion versionFor(const ProjectSetup &setup);

} // namespace vuescope
