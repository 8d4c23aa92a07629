#include "parser/source/file_templates.h"

#include "parser/source/component.h"
#include "parser/source/page.h"
#include "parser/source/pug/pug.h"
#include "parser/source/script_templates.h"
#include "parser/source/server/server_view.h"

namespace vuescope {
namespace {

void addTemplatesOfScripts(const QString &file, FileTemplates &found)
{
    if (std::ranges::any_of(found.blocks, [&](const Block &block) {
            return block.isScript() && mayHoldTemplate(textIn(file, block.content));
        })) {
        const Scripts scripts(file, found.blocks);
        addScriptTemplates(file, scripts, findComponentSites(scripts), found);
    }
}

} // namespace

const QStringList &kindNames()
{
    static const QStringList names{"template", "sfc", "page", "script", "pug"};
    return names;
}

QString kindName(FileKind kind) { return kindNames()[static_cast<int>(kind)]; }

std::optional<FileKind> kindNamed(QStringView name)
{
    const qsizetype index = kindNames().indexOf(name);
    return index >= 0 ? std::optional(static_cast<FileKind>(index)) : std::nullopt;
}

void FileTemplates::addPug(const Template &written)
{
    if (std::expected<Template, Diagnostic> converted = pug::convert(written)) {
        templates.push_back({std::move(*converted)});
    } else {
        mergeInto(diagnostics, {converted.error()});
    }
}

const Block *templateBlockAmong(const std::vector<Block> &blocks, int majorVersion)
{
    if (majorVersion >= 3) {
        const auto first = std::ranges::find(blocks, QStringLiteral("template"), &Block::tag);
        return first != blocks.end() ? &*first : nullptr;
    }
    const auto last =
        std::find_if(blocks.rbegin(), blocks.rend(), [](const Block &block) { return block.tag == u"template"; });
    return last != blocks.rend() ? &*last : nullptr;
}

FileTemplates findTemplates(const Dialect &dialect, const QString &file, std::optional<FileKind> kind,
                            const QString &language, const Options &options)
{
    if (kind == FileKind::Page && server::isServerLanguage(language)) {
        return server::searchView(dialect, file, language);
    }
    if (kind == FileKind::Page || (!kind && looksLikePage(dialect, file))) {
        return searchPage(dialect, file);
    }
    FileTemplates found = kind == FileKind::Component ? splitComponent(dialect, file, options) : FileTemplates();
    found.kind = kind.value_or(FileKind::Template);
    if (found.kind == FileKind::Template) {
        found.templates.push_back({Template(file)});
    } else if (kind == FileKind::Pug) {
        found.addPug(Template(file));
    } else if (kind == FileKind::Script) {
        found.blocks.emplace_back(file, language);
    }
    addTemplatesOfScripts(file, found);
    if (kind == FileKind::Script && found.templates.empty() && found.unreadable.empty()) {
        found.diagnostics.emplace_back(Code::NoTemplate, Range{0, file.isEmpty() ? 0 : 1}, u"template");
    }
    return found;
}

} // namespace vuescope
