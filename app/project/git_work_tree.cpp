#include "app/project/git_work_tree.h"

#include "app/files/paths.h"
#include "app/files/text_file.h"
#include "app/project/libgit2.h"

#include <QRegularExpression>

namespace vuescope {

std::shared_ptr<GitWorkTree> GitWorkTree::open(const std::string &root, std::string &error)
{
    if (error = startLibgit2().toStdString(); !error.empty()) {
        return nullptr;
    }
    git_repository *repository = nullptr;
    git_index *index = nullptr;
    if (LIBGIT2(git_repository_open_ext)(&repository, root.c_str(), GIT_REPOSITORY_OPEN_NO_SEARCH, nullptr) != 0 ||
        LIBGIT2(git_repository_index)(&index, repository) != 0) {
        error = LIBGIT2(git_error_last)() != nullptr ? LIBGIT2(git_error_last)()->message : "libgit2";
    }
    // Later releases of libgit2 refuse a SHA-256 repository. Its .gitignore files need only the work tree.
    if (repository == nullptr && error.contains("object format") && LIBGIT2(git_repository_new)(&repository) == 0) {
        LIBGIT2(git_repository_set_workdir)(repository, root.c_str(), 0);
    }
    if (repository == nullptr || (index == nullptr && LIBGIT2(git_index_new)(&index) != 0)) {
        return nullptr;
    }
    const auto tree = std::make_shared<GitWorkTree>();
    tree->m_repository = {repository, LIBGIT2(git_repository_free)};
    tree->m_index = {index, LIBGIT2(git_index_free)};
    return tree;
}

bool GitWorkTree::matchesRules(const std::string &path) const
{
    int ignored = 0;
    return LIBGIT2(git_ignore_path_is_ignored)(&ignored, m_repository.get(), path.c_str()) == 0 && ignored != 0;
}

/// libgit2 drops a `!name` that takes back a rule of another file, unless it holds a wildcard. So it is given again
/// with one.
void GitWorkTree::restoreExceptionsIn(const std::string &folder)
{
    const char *const root = LIBGIT2(git_repository_workdir)(m_repository.get());
    if (root == nullptr || !m_restoredFolders.insert(folder).second) {
        return;
    }
    static const QRegularExpression plainException(R"(^!(/?)([^*?[\\\r\n]*?)([\w-])(/?) *\r?$)",
                                                   QRegularExpression::MultilineOption);
    static const QRegularExpression special(R"([*?[\\])");
    const QString place = pathFromBytes(folder).replace(special, "?");
    for (const QRegularExpressionMatch &rule :
         plainException.globalMatch(readTextFile(pathFromBytes(root + folder + ".gitignore")).text)) {
        const bool isAnchored = rule.capturedLength(1) > 0 || rule.captured(2).contains(u'/');
        const QString again = "!/" + place + (isAnchored ? "" : "**/") + rule.captured(2) + u'[' + rule.captured(3) +
                              u']' + rule.captured(4);
        LIBGIT2(git_ignore_add_rule)(m_repository.get(), bytesOfPath(again).constData());
    }
}

bool GitWorkTree::ignores(const std::string &path)
{
    // The index answers much faster than the rules, and answers for nearly every source file.
    const bool tracked = path.ends_with('/') ? LIBGIT2(git_index_find_prefix)(nullptr, m_index.get(), path.c_str()) == 0
                                             : LIBGIT2(git_index_find)(nullptr, m_index.get(), path.c_str()) == 0;
    if (tracked || !matchesRules(path)) {
        return false;
    }
    for (size_t length = 0; length < path.size(); length = std::min(path.find('/', length), path.size()) + 1) {
        restoreExceptionsIn(path.substr(0, length));
    }
    return matchesRules(path);
}

} // namespace vuescope
