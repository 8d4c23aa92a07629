#pragma once

#include "parser/diagnostics/diagnostic.h"
#include "parser/source/template.h"

#include <optional>

namespace vuescope {

enum class FileKind : uint8_t { Template, Component, Page };

/// `template`, `sfc` or `page`.
QString kindName(FileKind kind);
std::optional<FileKind> kindNamed(QStringView name);

/// The templates of a file, and what else was noticed on the way to them.
struct FileTemplates {
    FileKind kind = FileKind::Template;
    std::vector<Template> templates;
    Diagnostics diagnostics;
    /// The content of the file's scripts.
    std::vector<Range> scripts;
    /// The `functional` attribute of a component's template block.
    std::optional<Range> functionalMark;
    /// Whether that block has the attribute `comments`.
    bool hasCommentsMark = false;
};

/// Without a `kind`, the file is a page if it has a page's parts, and otherwise a template.
FileTemplates findTemplates(const QString &file, std::optional<FileKind> kind);

} // namespace vuescope
