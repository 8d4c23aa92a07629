#pragma once

#include "parser/file_analysis.h"

#include <QHash>
#include <QMutex>

namespace vuescope {

/// The user's choices for reading files. What is left open follows the file and its project.
struct ReadingChoices {
    std::optional<FileKind> kind;
    std::optional<VueVersion> version;
    /// Its `version` does not count.
    Options options;
    bool migration = false;

    bool operator==(const ReadingChoices &) const = default;
};

/// Finds out which Vue a file's project uses, from package.json files alone. Threads may share it.
class VueProjects {
public:
    /// A text that is not `onDisk` has only a name, and so no project.
    FileSettings settingsFor(const QString &path, const QString &text, const ReadingChoices &choices,
                             bool onDisk = true);

private:
    struct Release {
        int major = 0;
        /// -1 where any will do.
        int minor = -1;
    };
    struct Evidence {
        Release declared;
        Release installed;
    };

    static Release oldestIn(const QString &versionRange);
    Evidence evidenceFor(const QString &folder);

    QMutex m_mutex;
    QHash<QString, Evidence> m_known;
};

} // namespace vuescope
