#pragma once

#include "parser/options/release.h"

#include <QHash>
#include <QSet>

namespace vuescope {

/// The releases that a lock file of npm, Yarn or pnpm holds, in any version of its format.
class LockFile {
public:
    static constexpr const char *names[] = {"npm-shrinkwrap.json", "package-lock.json", "yarn.lock", "pnpm-lock.yaml"};

    /// `name` is one of `names`.
    LockFile(const QString &name, const QString &text);

    /// What the dependency `name: specifier` is locked to, for the package in the folder `member`, which counts from
    /// the lock file's own.
    std::optional<Release> lockedFor(const QString &member, const QString &name, const QString &specifier) const;
    /// Every release of the package, whoever needs it, newest first.
    QList<Release> allOf(const QString &name) const;

private:
    void readNpm(const QString &text);
    void readYarn(const QString &text);
    void readPnpm(const QString &text);
    void add(const QString &key, const QString &name, const QString &version);

    /// By the place of installation, `member/node_modules/name`, or for Yarn by `name@specifier`.
    QHash<QString, Release> m_locked;
    QMultiHash<QString, Release> m_byName;
    /// The folders of npm's workspace, whose packages also see what is installed above them.
    QSet<QString> m_hoistingMembers;
};

} // namespace vuescope
