#pragma once

#include <QHash>
#include <QMutex>
#include <QStringList>

#include <optional>

namespace vuescope {

/// Finds the file that an import means, as a bundler would. Threads may share it.
class ModuleResolver {
public:
    /// It knows relative paths, the `paths` and `baseUrl` of tsconfig or jsconfig, `@/` and `~/`, and files within a
    /// package. `importer` is absolute.
    std::optional<QString> resolve(const QString &importer, const QString &specifier);

private:
    struct Alias {
        /// It may have one `*`, and so may the targets, which are absolute.
        QString pattern;
        QStringList targets;
    };

    struct Aliases {
        std::vector<Alias> paths;
        QString baseUrl;
        /// The nearest folder with a package.json.
        QString root;
    };

    Aliases aliasesFor(const QString &folder);
    static void readConfig(const QString &path, Aliases &aliases, int depth);

    QMutex m_mutex;
    QHash<QString, Aliases> m_byFolder;
};

} // namespace vuescope
