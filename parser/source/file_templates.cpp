#include "parser/source/file_templates.h"

#include "parser/source/component.h"
#include "parser/source/page.h"

namespace vuescope {

QString kindName(FileKind kind)
{
    constexpr const char *names[] = {"template", "sfc", "page"};
    return names[static_cast<size_t>(kind)];
}

std::optional<FileKind> kindNamed(QStringView name)
{
    for (const FileKind kind : {FileKind::Template, FileKind::Component, FileKind::Page}) {
        if (name == kindName(kind)) {
            return kind;
        }
    }
    return std::nullopt;
}

const Block *templateBlockAmong(const std::vector<Block> &blocks)
{
    const auto last =
        std::find_if(blocks.rbegin(), blocks.rend(), [](const Block &block) { return block.tag == u"template"; });
    return last != blocks.rend() ? &*last : nullptr;
}

FileTemplates findTemplates(const Dialect &dialect, const QString &file, std::optional<FileKind> kind)
{
    if (kind == FileKind::Component) {
        return splitComponent(dialect, file);
    }
    if (kind == FileKind::Page || (!kind && looksLikePage(dialect, file))) {
        return searchPage(dialect, file);
    }
    FileTemplates found;
    found.templates.emplace_back(file);
    return found;
}

} // namespace vuescope
