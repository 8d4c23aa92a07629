#pragma once

#include "parser/source/file_templates.h"

#include <QStringList>

#include <atomic>

namespace vuescope {

/// The .vue and .html files below `folder`, sorted, without node_modules and hidden folders. Each folder is
/// entered once, however many links lead to it. A folder that cannot be read is listed itself, and fails later.
QStringList sourceFilesIn(const QString &folder, const std::atomic_bool *cancelled = nullptr);

/// The kind of a file as far as its name tells, or failing that its first tags. Empty: a page or a template.
std::optional<FileKind> kindOfFile(const QString &path, const QString &text);

} // namespace vuescope
