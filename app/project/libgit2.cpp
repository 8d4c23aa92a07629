#include "app/project/libgit2.h"

#include <QLibrary>

#include <unistd.h>

namespace vuescope {
namespace {

QLibrary &libgit2()
{
    static QLibrary library("git2", LIBGIT2_SOVERSION);
    return library;
}

QString loadAndConfigure()
{
    if (!libgit2().load()) {
        return libgit2().errorString();
    }
    if (LIBGIT2(git_libgit2_init)() < 0) {
        return "libgit2";
    }
    // The check of the owner guards against hooks, which are never run here, and fails in most CI containers.
    LIBGIT2(git_libgit2_opts)(GIT_OPT_SET_OWNER_VALIDATION, 0);
    // None of these bears on what is ignored.
    const char *extensions[] = {"objectformat", "partialclone", "refstorage", "relativeworktrees", "worktreeconfig"};
    LIBGIT2(git_libgit2_opts)(GIT_OPT_SET_EXTENSIONS, extensions, std::size(extensions));
    // Git goes on without a home folder that it may not enter, and libgit2 would not.
    if (access(qgetenv("HOME"), X_OK) != 0) {
        LIBGIT2(git_libgit2_opts)(GIT_OPT_SET_SEARCH_PATH, GIT_CONFIG_LEVEL_GLOBAL, "");
        LIBGIT2(git_libgit2_opts)(GIT_OPT_SET_SEARCH_PATH, GIT_CONFIG_LEVEL_XDG, "");
    }
    return {};
}

} // namespace

QString startLibgit2()
{
    static const QString error = loadAndConfigure();
    return error;
}

QFunctionPointer libgit2Function(const char *name) { return libgit2().resolve(name); }

} // namespace vuescope
