#pragma once

#include "app/project/external_templates.h"

#include <QStringList>

#include <atomic>
#include <vector>

namespace vuescope {

/// The user's say in which files of a folder are its source.
struct FileFilter {
    bool includesIgnored = false;
    /// Globs. Each is tried on the path from the folder, and on the path as it is listed.
    QStringList excluded{};

    bool operator==(const FileFilter &) const = default;
};

struct SourceFile {
    QString path;
    /// By the user, as opposed to found in a folder.
    bool isNamed = false;
    /// For a folder that could not be listed, why not.
    QString error{};
    /// Where it was reached from a component.
    std::optional<ExternalTemplate> external{};

    bool operator==(const SourceFile &) const = default;
};

/// How many files and folders were passed over, by the reason. A folder counts as one.
struct LeftOut {
    int hidden = 0;
    int ignored = 0;
    int excluded = 0;
    int withoutVue = 0;

    LeftOut &operator+=(const LeftOut &other);
    /// `skipped: 2 ignored by Git, 1 HTML file without Vue`, in the current language. Empty where nothing was.
    QString text() const;
    bool operator==(const LeftOut &) const = default;
};

struct Listing {
    std::vector<SourceFile> files;
    LeftOut leftOut;
    /// What did not work as asked, without costing a file.
    QStringList notes;

    bool operator==(const Listing &) const = default;
};

/// The components, HTML, Pug and scripts below `folder`, sorted. `node_modules` is never entered, and each other folder
/// once, however many links lead to it.
Listing listFolder(const QString &folder, const FileFilter &filter, const std::atomic_bool *cancelled = nullptr);

} // namespace vuescope
