#include "app/project/glob.h"

#include "app/files/paths.h"

#include <fnmatch.h>

namespace vuescope {
namespace {

QByteArrayList namesIn(const QString &path)
{
    QByteArrayList names = bytesOfPath(path).split('/');
    names.removeIf([](const QByteArray &name) { return name.isEmpty() || name == "."; });
    return names;
}

} // namespace

Glob::Glob(const QString &pattern) : m_names(namesIn(pattern)), m_wantsFolder(pattern.endsWith(u'/'))
{
    if (m_names.size() == 1 && !pattern.startsWith(u'/') && !pattern.startsWith(u"./")) {
        m_names.prepend("**");
    }
}

bool Glob::matches(const QString &path, bool isFolder) const
{
    const QByteArrayList names = namesIn(path);
    // For each number of the path's names, whether the pattern so far matches exactly those.
    QList<bool> reached(names.size() + 1);
    reached.front() = true;
    for (const QByteArray &part : m_names) {
        if (part == "**") {
            std::fill(std::ranges::find(reached, true), reached.end(), true);
            continue;
        }
        for (qsizetype count = names.size(); count > 0; --count) {
            reached[count] = reached[count - 1] && fnmatch(part.constData(), names[count - 1].constData(), 0) == 0;
        }
        reached.front() = false;
    }
    return reached.back() && (isFolder || !m_wantsFolder);
}

} // namespace vuescope
