#pragma once

#include <memory>
#include <set>
#include <string>

struct git_index;
struct git_repository;

namespace vuescope {

/// Says what Git ignores in one work tree, without running Git or anything that a repository configures.
class GitWorkTree {
public:
    /// `root` holds `.git`. Null where the repository cannot be read. `error` is also set where only its index cannot,
    /// and then no file counts as tracked.
    static std::shared_ptr<GitWorkTree> open(const std::string &root, std::string &error);

    /// `path` counts from the root, and ends in a slash for a folder. What Git tracks is never ignored.
    bool ignores(const std::string &path);

private:
    template <typename T> using Owned = std::unique_ptr<T, void (*)(T *)>;

    bool matchesRules(const std::string &path) const;
    void restoreExceptionsIn(const std::string &folder);

    std::set<std::string> m_restoredFolders;
    Owned<git_repository> m_repository{nullptr, nullptr};
    Owned<git_index> m_index{nullptr, nullptr};
};

} // namespace vuescope
