#pragma once

#include "parser/source/block.h"
#include "parser/view/dialect.h"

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
    /// In the order of the file.
    std::vector<Block> blocks;
};

/// The block that is a component's template, or null.
const Block *templateBlockAmong(const std::vector<Block> &blocks);

/// Without a `kind`, the file is a page if it has a page's parts, and otherwise a template.
FileTemplates findTemplates(const Dialect &dialect, const QString &file, std::optional<FileKind> kind);

} // namespace vuescope
