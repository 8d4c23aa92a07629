#include "app/project/folder_names.h"

#include "app/files/paths.h"
#include "app/files/text_file.h"
#include "app/project/file_names.h"
#include "parser/text/javascript.h"

namespace vuescope {
namespace {

QString tagSuggestedBy(const QString &path)
{
    const QString stem = fileNameOf(path).section(u'.', 0, 0);
    return hyphenated(viewOf(stem == u"index" ? fileNameOf(parentOf(path).value_or(path)) : stem));
}

bool mayRegisterGlobals(const QString &script)
{
    return script.contains(u".component(") || script.contains(u"ue.filter(") || script.contains(u"ue.prototype") ||
           script.contains(u"globalProperties");
}

} // namespace

void FolderNames::search()
{
    for (const QString &path : std::as_const(m_files)) {
        if (isComponentName(path)) {
            m_byFileName.insert(tagSuggestedBy(path), path);
        }
        const QString text = isScriptName(path) ? m_open.value(path, readTextFile(path).text) : QString();
        if (!mayRegisterGlobals(text)) {
            continue;
        }
        ComponentFiles files(m_resolver, m_open);
        const ParsedFile &file = files.fileAt(path);
        for (size_t index = 0; const Member &member : globalMembersOf(file.scripts)) {
            const std::optional<Value> value =
                member.name.isEmpty() ? files.follow({&file, member.value}) : std::nullopt;
            m_globals.push_back({member.sort, value ? files.nameOf(*value) : member.name, path, index++});
        }
    }
}

const std::vector<FolderNames::Global> &FolderNames::globals()
{
    std::call_once(m_searched, &FolderNames::search, this);
    return m_globals;
}

const QMultiHash<QString, QString> &FolderNames::byFileName()
{
    std::call_once(m_searched, &FolderNames::search, this);
    return m_byFileName;
}

} // namespace vuescope
