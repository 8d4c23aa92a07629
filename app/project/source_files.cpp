#include "app/project/source_files.h"

#include "app/files/paths.h"
#include "app/jobs/workers.h"
#include "app/project/file_names.h"
#include "app/project/git_work_tree.h"
#include "app/project/glob.h"

#include <QCoreApplication>

#include <deque>
#include <filesystem>
#include <ranges>
#include <set>

namespace vuescope {
namespace {

namespace fs = std::filesystem;

/// What a folder holds. Reading it takes no state, so many are read at once.
struct FolderContent {
    struct Entry {
        std::string name;
        bool isFolder;
        bool isLink;
    };

    FolderContent() = default;
    explicit FolderContent(const QString &folder) : identity(stampOf(folder).identity)
    {
        for (fs::directory_iterator entry(bytesOfPath(folder).toStdString(), error);
             !error && entry != fs::directory_iterator(); entry.increment(error)) {
            const std::string &path = entry->path().native();
            std::error_code ignored;
            entries.emplace_back(path.substr(path.rfind('/') + 1), entry->is_directory(ignored),
                                 entry->is_symlink(ignored));
        }
    }

    bool has(std::string_view name) const { return std::ranges::contains(entries, name, &Entry::name); }

    std::pair<quint64, quint64> identity;
    std::vector<Entry> entries;
    std::error_code error;
};

class FolderWalk {
    Q_DECLARE_TR_FUNCTIONS(SourceFiles)

public:
    FolderWalk(QString root, const FileFilter &filter)
        : m_root(std::move(root)), m_followsGit(!filter.includesIgnored),
          m_excluded(filter.excluded.begin(), filter.excluded.end())
    {
    }

    Listing run(const std::atomic_bool *cancelled)
    {
        // Links wait until last, so that a file is listed under its real path where it has one here.
        for (m_links = {m_root}; !m_links.empty() && (cancelled == nullptr || !*cancelled); m_links.pop_front()) {
            for (m_nextLevel = {{m_links.front(), {}, true}}; !m_nextLevel.empty();) {
                enterAll(std::exchange(m_nextLevel, {}), cancelled);
            }
        }
        std::ranges::sort(m_listing.files, {}, &SourceFile::path);
        return std::move(m_listing);
    }

private:
    /// A folder's place in a work tree.
    struct GitPlace {
        std::shared_ptr<GitWorkTree> tree;
        /// Empty, or ending in a slash.
        std::string prefix;
    };

    struct Folder {
        QString path;
        GitPlace git;
        /// Whether it was reached by another way than from its parent, so that its work tree is not known.
        bool isEntryPoint = false;
    };

    GitPlace openWorkTree(const fs::path &root)
    {
        std::string error;
        const std::shared_ptr<GitWorkTree> tree = GitWorkTree::open(root, error);
        if (!error.empty()) {
            const QString note =
                tree == nullptr ? tr("the Git repository in %1 cannot be read (%2), so nothing in it counts as ignored")
                                : tr("the Git index in %1 cannot be read (%2), so what Git ignores is skipped even if "
                                     "it is tracked");
            m_listing.notes << note.arg(displayPath(pathFromBytes(root.native())), displayPath(pathFromBytes(error)));
        }
        return {tree, {}};
    }

    GitPlace findWorkTreeAround(const fs::path &folder)
    {
        std::error_code error;
        const fs::path real = fs::canonical(folder, error);
        for (fs::path root = real; root.has_relative_path();) {
            root = root.parent_path();
            if (fs::exists(root / ".git", error)) {
                GitPlace place{openWorkTree(root).tree, real.lexically_relative(root).native() + '/'};
                // Who names an ignored folder wants what is in it.
                return place.tree != nullptr && !place.tree->ignores(place.prefix) ? place : GitPlace();
            }
        }
        return {};
    }

    void enterAll(std::vector<Folder> level, const std::atomic_bool *cancelled)
    {
        std::vector<FolderContent> contents(level.size());
        forEachOnAllCores(
            level.size(), [&](size_t index) { contents[index] = FolderContent(level[index].path); }, cancelled);
        for (auto [folder, content] : std::views::zip(level, contents)) {
            if (m_entered.insert(content.identity).second) {
                enter(folder, content);
            }
        }
    }

    void enter(Folder &folder, const FolderContent &content)
    {
        const auto path = [&] { return fs::path(bytesOfPath(folder.path).toStdString()); };
        std::error_code error;
        if (m_followsGit && content.has(".git") && fs::exists(path() / ".git", error)) {
            folder.git = openWorkTree(path());
        } else if (m_followsGit && folder.isEntryPoint) {
            folder.git = findWorkTreeAround(path());
        }
        // libgit2 would wait for ever on a pipe of this name.
        if (folder.git.tree != nullptr && content.has(".gitignore") && fs::is_other(path() / ".gitignore", error)) {
            folder.git = {};
        }
        QStringList links;
        for (const FolderContent::Entry &entry : content.entries) {
            visit(folder, entry, links);
        }
        if (content.error) {
            m_listing.files.push_back({folder.path, false, qt_error_string(content.error.value())});
        }
        links.sort();
        m_links.append_range(links);
    }

    void visit(const Folder &folder, const FolderContent::Entry &entry, QStringList &links)
    {
        const auto &[bytes, isFolder, isLink] = entry;
        const QString name = pathFromBytes(bytes);
        const bool isTemplate = !isFolder && (isComponentName(name) || isHtmlName(name));
        if (isFolder ? name == u"node_modules" || name == u".git"
                     : !isTemplate && !isScriptName(name) && !isPugName(name)) {
            return;
        }
        // To Git, a link is a file whatever it leads to.
        const std::string inGit = folder.git.prefix + bytes + (isFolder && !isLink ? "/" : "");
        const QString path = joinPath(folder.path, name);
        // Few scripts have a template, so they would only swell the counts.
        const int weight = int{isFolder || isTemplate};
        if (name.startsWith(u'.')) {
            m_listing.leftOut.hidden += weight;
        } else if (isExcluded(path, isFolder)) {
            m_listing.leftOut.excluded += weight;
        } else if (folder.git.tree != nullptr && folder.git.tree->ignores(inGit)) {
            m_listing.leftOut.ignored += weight;
        } else if (!isFolder) {
            m_listing.files.push_back({path});
        } else if (isLink) {
            links << path;
        } else {
            m_nextLevel.push_back({path, {folder.git.tree, inGit}});
        }
    }

    bool isExcluded(const QString &path, bool isFolder) const
    {
        return std::ranges::any_of(m_excluded, [&](const Glob &glob) {
            return glob.matches(*pathBelow(m_root, path), isFolder) || glob.matchesFromStart(path, isFolder);
        });
    }

    QString m_root;
    bool m_followsGit;
    std::vector<Glob> m_excluded;
    std::vector<Folder> m_nextLevel;
    std::deque<QString> m_links;
    std::set<std::pair<quint64, quint64>> m_entered;
    Listing m_listing;
};

} // namespace

LeftOut &LeftOut::operator+=(const LeftOut &other)
{
    return *this = {hidden + other.hidden, ignored + other.ignored, excluded + other.excluded,
                    withoutVue + other.withoutVue};
}

QString LeftOut::text() const
{
    const std::pair<int, const char *> reasons[] = {
        {withoutVue, QT_TRANSLATE_N_NOOP("SourceFiles", "%n HTML file(s) without Vue")},
        {ignored, QT_TRANSLATE_N_NOOP("SourceFiles", "%n ignored by Git")},
        {excluded, QT_TRANSLATE_N_NOOP("SourceFiles", "%n excluded")},
        {hidden, QT_TRANSLATE_N_NOOP("SourceFiles", "%n hidden")}};
    QStringList parts;
    for (const auto &[count, pattern] : reasons) {
        if (count > 0) {
            parts << FolderWalk::tr(pattern, nullptr, count);
        }
    }
    return parts.isEmpty() ? QString() : FolderWalk::tr("skipped: %1").arg(parts.join(", "));
}

Listing listFolder(const QString &folder, const FileFilter &filter, const std::atomic_bool *cancelled)
{
    return FolderWalk(folder, filter).run(cancelled);
}

} // namespace vuescope
