#pragma once

#include "app/project/external_templates.h"
#include "app/project/name_lookup.h"

namespace vuescope {

/// Answers where the names in a template are defined, from the scripts of its file and its folder. It reads files as
/// it needs them and runs none. Workers may share it.
class Navigator {
    Q_DECLARE_TR_FUNCTIONS(Navigator)

public:
    using Answer = NameLookup::Answer;

    /// `files` are those of the open folder, if there is one. All paths are absolute.
    Navigator(QStringList files, OpenTexts open)
        : m_open(std::move(open)), m_folder(std::move(files), m_resolver, m_open)
    {
    }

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
    NameLookup lookupFor(ComponentFiles &files, const QString &path, const FileAnalysis &analysis, Range owner);

    OpenTexts m_open;
    ModuleResolver m_resolver;
    ExternalTemplates m_externals;
    FolderNames m_folder;
};

} // namespace vuescope
