#pragma once

#include "parser/source/component_sites.h"
#include "parser/view/dialect.h"

#include <optional>

namespace vuescope {

enum class FileKind : uint8_t { Template, Component, Page, Script, Pug };

/// `template`, `sfc`, `page`, `script` and `pug`, in the order of FileKind.
const QStringList &kindNames();
QString kindName(FileKind kind);
std::optional<FileKind> kindNamed(QStringView name);

struct FoundTemplate {
    Template source;
    /// The options of the component that it belongs to, where a script names it. Empty otherwise.
    Range owner{};
    OwnOptions options{};
};

/// A template in a string whose text is known only when the script runs.
struct UnreadableTemplate {
    QString selector;
    Range range;
};

/// The templates of a file, and what else was noticed on the way to them.
struct FileTemplates {
    FileKind kind = FileKind::Template;
    /// In the order of the file, except that a component's block comes first.
    std::vector<FoundTemplate> templates;
    std::vector<UnreadableTemplate> unreadable;
    Diagnostics diagnostics;
    /// In the order of the file.
    std::vector<Block> blocks;

    /// Adds what `written` becomes as Pug: a template, or a diagnostic.
    void addPug(const Template &written);
};

/// The block that is a component's template, or null. Of several, Vue 2 takes the last and Vue 3 the first.
const Block *templateBlockAmong(const std::vector<Block> &blocks, int majorVersion);

/// Without a `kind`, the file is a page if it has a page's parts, and otherwise a template. `language` is that of a
/// script, such as `ts`, or of the server that makes a page: `blade`, `twig` or `erb`.
FileTemplates findTemplates(const Dialect &dialect, const QString &file, std::optional<FileKind> kind,
                            const QString &language = {}, const Options &options = {});

} // namespace vuescope
