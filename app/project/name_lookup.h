#pragma once

#include "app/project/folder_names.h"
#include "parser/text/line_index.h"

#include <QCoreApplication>

namespace vuescope {

/// Where something is defined. Two ways to one component give equal definitions.
struct Definition {
    QString path;
    int position = 0;
    LineColumn place{};

    bool operator==(const Definition &other) const { return path == other.path && position == other.position; }
};

Definition definitionOf(Value component);

/// Finds what the names in one template mean, in the order in which Vue would.
class NameLookup {
    Q_DECLARE_TR_FUNCTIONS(Navigator)

public:
    struct Answer {
        std::optional<Definition> definition{};
        /// In the current language: why there is none, or how it was guessed.
        QString remark{};
    };

    /// `owner` is the range of the template's component in `file`, or empty for the file's own.
    NameLookup(FolderNames &folder, ComponentFiles &files, const ParsedFile &file, Range owner);

    Value own() const { return m_own; }
    const std::vector<FoundMember> &members() const { return m_members; }

    std::optional<Value> component(Text tag);
    Answer definitionOfTag(Text tag);
    Answer prop(Text tag, Text attribute);
    /// Nothing where no name is at the offset.
    std::optional<Answer> nameAt(const QString &path, const ViewPtr &view, int offset);

private:
    using Sort = Member::Sort;

    Answer name(Text name, bool isFilter);
    template <typename Test> std::optional<FoundMember> findLocal(const QStringList &spellings, Test isWanted) const;
    std::optional<FoundMember> findGlobal(const QStringList &spellings, Sort sort);
    std::optional<Value> guessFromFileName(Text tag);

    FolderNames &m_folder;
    ComponentFiles &m_files;
    Value m_own;
    std::vector<FoundMember> m_members;
    std::optional<std::vector<Member>> m_ownGlobals;
    QString m_remark;
};

} // namespace vuescope
