#pragma once

#include "app/project/component_files.h"
#include "app/project/external_templates.h"
#include "parser/text/line_index.h"

#include <QCoreApplication>

#include <mutex>

namespace vuescope {

/// Where something is defined. Two ways to one component give equal definitions.
struct Definition {
    QString path;
    int position = 0;
    LineColumn place{};

    bool operator==(const Definition &other) const { return path == other.path && position == other.position; }
};

/// Answers where the names in a template are defined, from the scripts of its file and its folder. It reads files as
/// it needs them and runs none. Workers may share it.
class Navigator {
    Q_DECLARE_TR_FUNCTIONS(Navigator)

public:
    struct Answer {
        std::optional<Definition> definition{};
        /// In the current language: why there is none, or how it was guessed.
        QString remark{};
    };

    /// `files` are those of the open folder, if there is one. All paths are absolute.
    Navigator(QStringList files, OpenTexts open) : m_files(std::move(files)), m_open(std::move(open)) {}

    /// For the tag, prop, name or `src` at a position.
    Answer definitionAt(const QString &path, const FileAnalysis &analysis, int position);
    /// The component whose tag is at the position, or else the one whose template or file it is in.
    Answer componentAt(const QString &path, const FileAnalysis &analysis, int position);
    /// The start tags in a file that mean `component`.
    std::vector<Range> usesIn(const QString &path, const FileAnalysis &analysis, const Definition &component);

    /// What a template may name.
    struct Vocabulary {
        QStringList components;
        /// Those of the component whose tag was asked about.
        QStringList props;
        QStringList variables;
        QStringList filters;
    };

    Vocabulary vocabularyAt(const QString &path, const FileAnalysis &analysis, int position, Text tag);

    struct Use {
        QString tag;
        Range startTag;
        /// Nothing where the component cannot be found.
        std::optional<Definition> component;
    };
    /// Each start tag in a file that is not HTML's own.
    std::vector<Use> usesIn(const QString &path, const FileAnalysis &analysis);

    /// In camel case.
    QSet<QString> globalFilters();

private:
    class Lookup;

    /// Something that a script registers for all templates.
    struct Global {
        Member::Sort sort;
        QString name;
        QString path;
        /// Among the file's global members.
        size_t index;
    };

    const std::vector<Global> &globals();

    QStringList m_files;
    OpenTexts m_open;
    ModuleResolver m_resolver;
    ExternalTemplates m_externals;
    std::once_flag m_searched;
    std::vector<Global> m_globals;
    /// The components among the files, by the name that their path suggests, in kebab case.
    QMultiHash<QString, QString> m_byFileName;
};

} // namespace vuescope
