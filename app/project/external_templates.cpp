#include "app/project/external_templates.h"

#include "app/files/paths.h"
#include "app/files/text_file.h"
#include "app/project/file_names.h"
#include "parser/file_analysis.h"
#include "parser/source/component.h"
#include "parser/source/pug/pug.h"

#include <filesystem>

namespace vuescope {

std::optional<ExternalTemplate> ExternalTemplates::namedIn(const QString &component, const Block *block)
{
    const QString source = block != nullptr ? block->valueOf(u"src") : QString();
    const std::optional<QString> path = source.isEmpty() ? std::nullopt : m_resolver.resolve(component, source);
    if (!path || isComponentName(*path)) {
        return std::nullopt;
    }
    return ExternalTemplate{*path, component, pug::isPugLanguage(block->valueOf(u"lang")) || isPugName(*path)};
}

std::optional<ExternalTemplate> ExternalTemplates::follow(const QString &component, FileAnalysis &analysis)
{
    const std::optional<ExternalTemplate> found =
        analysis.kind == FileKind::Component
            ? namedIn(component,
                      templateBlockAmong(analysis.blocks, dialectFor(analysis.settings.options).majorVersion()))
            : std::nullopt;
    if (found) {
        std::erase_if(analysis.general,
                      [](const Diagnostic &diagnostic) { return diagnostic.code == Code::ExternalTemplate; });
    }
    return found;
}

void ExternalTemplates::search(const QString &folder)
{
    if (m_searched.contains(folder)) {
        return;
    }
    m_searched << folder;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(bytesOfPath(folder).toStdString(), error);
         !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        const QString path = pathFromBytes(entry->path().native());
        const QString text = isComponentName(path) ? readTextFile(path).text : QString();
        if (const auto named = text.contains(u"src")
                                   ? namedIn(path, templateBlockAmong(splitComponent(dialectFor({}), text).blocks, 2))
                                   : std::nullopt) {
            m_byPath.insert(named->path, *named);
        }
    }
}

std::optional<ExternalTemplate> ExternalTemplates::find(const QString &path)
{
    const std::optional<QString> folder = isHtmlName(path) || isPugName(path) ? parentOf(path) : std::nullopt;
    if (!folder) {
        return std::nullopt;
    }
    const QMutexLocker lock(&m_mutex);
    search(*folder);
    search(parentOf(*folder).value_or(*folder));
    return m_byPath.contains(path) ? std::optional(m_byPath[path]) : std::nullopt;
}

} // namespace vuescope
