#pragma once

#include "app/project/module_resolver.h"

#include <QMultiHash>
#include <QSet>

namespace vuescope {

/// The files that one file imports. They are found by its text, since a script that we cannot parse imports too.
struct Imports {
    Imports() = default;
    Imports(const QString &path, const QString &text, ModuleResolver &resolver);

    /// With links followed.
    QSet<QString> files;
    /// Those of them from which it takes more than a list of names.
    QSet<QString> wholeFiles;
    /// The components that a script does nothing with but export again, and the names that it gives each.
    QMultiHash<QString, QString> passedOn;
};

} // namespace vuescope
