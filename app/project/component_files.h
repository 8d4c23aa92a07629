#pragma once

#include "app/project/module_resolver.h"
#include "parser/source/analyzed_file.h"
#include "parser/source/declarations.h"

#include <map>
#include <memory>

namespace vuescope {

/// A file with its scripts parsed.
struct ParsedFile {
    ParsedFile(QString from, QString content, const std::vector<Block> &blocks)
        : path(std::move(from)), text(std::move(content)), scripts(text, blocks)
    {
    }

    QString path;
    QString text;
    Scripts scripts;
};

/// A value in some file.
struct Value {
    const ParsedFile *file = nullptr;
    /// Null for a single-file component as a whole.
    const js::Node *node = nullptr;
};

struct FoundMember {
    const ParsedFile *file;
    Member member;
};

/// The texts of the files that are open, by path. They count before what is on disk.
using OpenTexts = QHash<QString, QString>;

/// Follows components, mixins and imports from file to file, and parses each file once. It is for one thread.
class ComponentFiles {
public:
    ComponentFiles(ModuleResolver &resolver, OpenTexts open) : m_resolver(resolver), m_open(std::move(open)) {}

    const ParsedFile &fileAt(const QString &path);
    /// For a file that has been analysed already.
    const ParsedFile &adopt(const QString &path, const FileAnalysis &analysis);

    /// Goes through imports to where the value is written. Where that fails, unresolved() names the import.
    std::optional<Value> follow(Value value);
    /// The same for what a file exports under a name.
    std::optional<Value> followExport(const QString &path, const QString &name);
    const QString &unresolved() const { return m_unresolved; }

    /// What a component declares, then what its mixins do, in the order in which they count.
    std::vector<FoundMember> membersOf(Value component);
    QString nameOf(Value component);

private:
    std::optional<Value> followImport(const QString &importer, const Import &import, int depth);
    std::optional<Value> follow(Value value, int depth);
    static Declarations ownDeclarationsOf(Value component);

    ModuleResolver &m_resolver;
    OpenTexts m_open;
    std::map<QString, std::unique_ptr<ParsedFile>> m_files;
    QString m_unresolved;
    /// Modules can export one another in a circle.
    QSet<QString> m_visited;
};

} // namespace vuescope
