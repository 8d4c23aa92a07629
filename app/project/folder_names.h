#pragma once

#include "app/project/component_files.h"

#include <mutex>

namespace vuescope {

/// What the files of a folder offer to all its templates. They are searched when that is first asked for. Workers may
/// share it.
class FolderNames {
public:
    /// Something that a script registers.
    struct Global {
        Member::Sort sort;
        QString name;
        QString path;
        /// Among the file's global members.
        size_t index;
    };

    FolderNames(QStringList files, ModuleResolver &resolver, OpenTexts open)
        : m_files(std::move(files)), m_resolver(resolver), m_open(std::move(open))
    {
    }

    bool hasFiles() const { return !m_files.isEmpty(); }
    const std::vector<Global> &globals();
    /// The paths of the components, by the tag that they suggest, in kebab case.
    const QMultiHash<QString, QString> &byFileName();

private:
    void search();

    QStringList m_files;
    ModuleResolver &m_resolver;
    OpenTexts m_open;
    std::once_flag m_searched;
    std::vector<Global> m_globals;
    QMultiHash<QString, QString> m_byFileName;
};

} // namespace vuescope
