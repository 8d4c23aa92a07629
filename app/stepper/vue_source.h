#pragma once

#include <QHash>
#include <QString>

#include <optional>

namespace vuescope {

/// The functions and constants of one Vue's compiler, from the package that was fetched when the program was built.
class VueSource {
public:
    struct Excerpt {
        /// Within the package.
        QString path;
        int line = 0;
        QString code;
        bool isFunction = false;
    };

    explicit VueSource(int majorVersion);

    const QString &release() const { return m_release; }
    /// `name`, or `name@file` with a file's name less its extension.
    std::optional<Excerpt> find(const QString &name, bool prefersFunction) const;

private:
    void index(const QString &path, const QString &text);

    QString m_release;
    QHash<QString, QList<Excerpt>> m_byName;
};

} // namespace vuescope
