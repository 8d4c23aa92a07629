#pragma once

#include <QFile>
#include <QStringConverter>

namespace vuescope {

struct Encoding {
    QStringConverter::Encoding form = QStringConverter::Utf8;
    bool hasByteOrderMark = false;

    QString name() const;
    bool operator==(const Encoding &) const = default;
};

struct TextFile {
    /// Without the byte order mark, and otherwise exactly what the file holds.
    QString text{};
    Encoding encoding{};
    /// Why there is no text, in the current language. Empty on success.
    QString error{};
    bool exceedsLimit = false;
};

/// Reads UTF-8, or any Unicode form that starts with a byte order mark.
TextFile readTextFile(const QString &path);
TextFile readStandardInput();

/// Replaces the file atomically, through symbolic links and with its permissions. Returns why it failed, or nothing.
[[nodiscard]] QString writeTextFile(const QString &path, const QString &text, Encoding encoding = {});
/// The same for bytes. `permissions` are set before anything is written.
[[nodiscard]] QString writeAtomically(const QString &path, QByteArrayView bytes,
                                      std::optional<QFile::Permissions> permissions = {});

} // namespace vuescope
