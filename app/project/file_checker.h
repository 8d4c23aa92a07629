#pragma once

#include "app/project/reading.h"
#include "app/project/source_files.h"

namespace vuescope {

struct CheckedFile {
    QString path;
    /// Why the file could not be read. Empty if it could.
    QString error{};
    /// It was found in a folder, and is HTML with nothing of Vue in it, Pug that no component names, or a script
    /// without a template. It has no analysis.
    bool isWithoutVue = false;
    ProjectSetup setup{};
    FileAnalysis analysis{};
    /// For a component whose template is in another file.
    std::optional<ExternalTemplate> external{};

    /// Why a search cannot see what the file holds, if it cannot.
    QString obstacle() const;
};

/// Reads and checks files, for the command line and the window alike. Workers may share it.
class FileChecker {
public:
    explicit FileChecker(ReadingChoices choices, std::shared_ptr<Projects> projects = std::make_shared<Projects>())
        : m_choices(std::move(choices)), m_projects(std::move(projects))
    {
    }

    /// Gives the analysis only its text and its settings.
    CheckedFile read(const SourceFile &source) const;
    CheckedFile check(const SourceFile &source, const TracerSource &tracers = {}) const;

    QString absolute(const QString &path) const;

private:
    ReadingChoices m_choices;
    std::shared_ptr<Projects> m_projects;
    QString m_workingFolder = absolutePath(".");
};

} // namespace vuescope
