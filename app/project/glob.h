#pragma once

#include <QStringList>

namespace vuescope {

/// A pattern for paths, as in .gitignore. Without a slash inside, it matches a name at any depth. `*`, `?` and `[…]`
/// stay within one name, `**` stands for any number of folders, and a slash at the end asks for a folder.
class Glob {
public:
    explicit Glob(const QString &pattern);

    bool matches(const QString &path, bool isFolder) const;
    /// Only for a pattern that spells its path out, so that `**/dist/**` does not match the folders above a project.
    bool matchesFromStart(const QString &path, bool isFolder) const
    {
        return m_names.value(0) != "**" && matches(path, isFolder);
    }

private:
    QByteArrayList m_names;
    bool m_wantsFolder;
};

} // namespace vuescope
