#include "app/project/component_files.h"

#include "app/files/paths.h"
#include "app/files/text_file.h"
#include "app/project/file_names.h"
#include "parser/file_analysis.h"
#include "parser/source/component.h"

#include <set>

namespace vuescope {

const ParsedFile &ComponentFiles::fileAt(const QString &path)
{
    std::unique_ptr<ParsedFile> &file = m_files[path];
    if (file == nullptr) {
        const QString text = m_open.contains(path) ? m_open[path] : readTextFile(path).text;
        file = std::make_unique<ParsedFile>(path, text,
                                            isComponentName(path) ? splitComponent(dialectFor({}), text).blocks
                                                                  : std::vector{Block(text, languageOf(path))});
    }
    return *file;
}

const ParsedFile &ComponentFiles::adopt(const QString &path, const FileAnalysis &analysis)
{
    return *m_files.try_emplace(path, std::make_unique<ParsedFile>(path, analysis.text, analysis.blocks)).first->second;
}

std::optional<Value> ComponentFiles::follow(Value value)
{
    m_visited.clear();
    return follow(value, 0);
}

std::optional<Value> ComponentFiles::followExport(const QString &path, const QString &name)
{
    m_visited.clear();
    return followImport(path, {"./" + fileNameOf(path), name}, 0);
}

std::optional<Value> ComponentFiles::follow(Value value, int depth)
{
    const Scripts &scripts = value.file->scripts;
    if (const std::optional<Import> import = scripts.importOf(definitionWithin(scripts, value.node))) {
        return followImport(value.file->path, *import, depth);
    }
    const js::Node *const node = scripts.valueOf(value.node);
    const bool isWholeFile =
        isComponentName(value.file->path) && node == scripts.valueOf(scripts.exportNamed("default").value);
    return Value{value.file, isWholeFile ? nullptr : node};
}

std::optional<Value> ComponentFiles::followImport(const QString &importer, const Import &import, int depth)
{
    constexpr int longestChain = 100;
    m_unresolved = import.module;
    const std::optional<QString> path = m_resolver.resolve(importer, import.module);
    if (!path || depth > longestChain || m_visited.contains(*path + u'\n' + import.name)) {
        return std::nullopt;
    }
    m_visited << *path + u'\n' + import.name;
    const ParsedFile &file = fileAt(*path);
    if (isComponentName(*path) && import.name == u"default") {
        return Value{&file};
    }
    const Scripts::Export exported = file.scripts.exportNamed(import.name);
    if (exported.value != nullptr) {
        return follow({&file, exported.value}, depth + 1);
    }
    for (const Import &candidate : exported.candidates) {
        if (const std::optional<Value> found = followImport(*path, candidate, depth + 1)) {
            return found;
        }
    }
    return std::nullopt;
}

Declarations ComponentFiles::ownDeclarationsOf(Value component)
{
    const Scripts &scripts = component.file->scripts;
    if (component.node != nullptr) {
        return declarationsOf(scripts, component.node);
    }
    Declarations declared = declarationsOf(scripts, scripts.exportNamed("default").value);
    const std::vector<Member> fromSetup = setupMembersOf(scripts);
    declared.members.insert(declared.members.begin(), fromSetup.begin(), fromSetup.end());
    return declared;
}

QString ComponentFiles::nameOf(Value component) { return ownDeclarationsOf(component).name; }

std::vector<FoundMember> ComponentFiles::membersOf(Value component)
{
    std::vector<FoundMember> members;
    std::set<std::pair<const ParsedFile *, const js::Node *>> seen;
    for (std::vector<Value> waiting{component}; !waiting.empty();) {
        const Value next = waiting.back();
        waiting.pop_back();
        const Declarations declared =
            seen.insert({next.file, next.node}).second ? ownDeclarationsOf(next) : Declarations();
        for (const Member &member : declared.members) {
            members.push_back({next.file, member});
        }
        for (auto base = declared.bases.rbegin(); base != declared.bases.rend(); ++base) {
            if (const std::optional<Value> found = follow({next.file, *base})) {
                waiting.push_back(*found);
            }
        }
    }
    return members;
}

} // namespace vuescope
