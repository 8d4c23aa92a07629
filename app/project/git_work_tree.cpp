#include "app/project/git_work_tree.h"

#include "app/files/paths.h"
#include "app/files/text_file.h"
#include "git2/sys/repository.h"

#include <QRegularExpression>

#include <git2.h>
#include <unistd.h>

namespace vuescope {

namespace {

bool startLibrary()
{
    if (git_libgit2_init() < 0) {
        return false;
    }
    // The check of the owner guards against hooks, which are never run here, and fails in most CI containers.
    git_libgit2_opts(GIT_OPT_SET_OWNER_VALIDATION, 0);
    // None of these bears on what is ignored.
    const char *extensions[] = {"objectformat", "partialclone", "refstorage", "relativeworktrees", "worktreeconfig"};
    git_libgit2_opts(GIT_OPT_SET_EXTENSIONS, extensions, std::size(extensions));
    // Git goes on without a home folder that it may not enter, and libgit2 would not.
    if (access(qgetenv("HOME"), X_OK) != 0) {
        git_libgit2_opts(GIT_OPT_SET_SEARCH_PATH, GIT_CONFIG_LEVEL_GLOBAL, "");
        git_libgit2_opts(GIT_OPT_SET_SEARCH_PATH, GIT_CONFIG_LEVEL_XDG, "");
    }
    return true;
}

} // namespace

std::shared_ptr<GitWorkTree> GitWorkTree::open(const std::string &root, std::string &error)
{
    static const bool ready = startLibrary();
    git_repository *repository = nullptr;
    git_index *index = nullptr;
    if (!ready || git_repository_open_ext(&repository, root.c_str(), GIT_REPOSITORY_OPEN_NO_SEARCH, nullptr) != 0 ||
        git_repository_index(&index, repository) != 0) {
        error = git_error_last() != nullptr ? git_error_last()->message : "libgit2";
    }
    // Later releases of libgit2 refuse a SHA-256 repository. Its .gitignore files need only the work tree.
    if (repository == nullptr && error.contains("object format") && git_repository_new(&repository) == 0) {
        git_repository_set_workdir(repository, root.c_str(), 0);
    }
    if (repository == nullptr || (index == nullptr && git_index_new(&index) != 0)) {
        return nullptr;
    }
    const auto tree = std::make_shared<GitWorkTree>();
    tree->m_repository = {repository, git_repository_free};
    tree->m_index = {index, git_index_free};
    return tree;
}

bool GitWorkTree::matchesRules(const std::string &path) const
{
    int ignored = 0;
    return git_ignore_path_is_ignored(&ignored, m_repository.get(), path.c_str()) == 0 && ignored != 0;
}

/// libgit2 drops a `!name` that takes back a rule of another file, unless it holds a wildcard. So it is given again
/// with one.
void GitWorkTree::restoreExceptionsIn(const std::string &folder)
{
    const char *const root = git_repository_workdir(m_repository.get());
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
        git_ignore_add_rule(m_repository.get(), bytesOfPath(again).constData());
    }
}

bool GitWorkTree::ignores(const std::string &path)
{
    // The index answers much faster than the rules, and answers for nearly every source file.
    const bool tracked = path.ends_with('/') ? git_index_find_prefix(nullptr, m_index.get(), path.c_str()) == 0
                                             : git_index_find(nullptr, m_index.get(), path.c_str()) == 0;
    if (tracked || !matchesRules(path)) {
        return false;
    }
    for (size_t length = 0; length < path.size(); length = std::min(path.find('/', length), path.size()) + 1) {
        restoreExceptionsIn(path.substr(0, length));
    }
    return matchesRules(path);
}

} // namespace vuescope
