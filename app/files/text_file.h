#pragma once

#include <QString>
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
    /// Where the encoding is at fault: what can be made out, to tell what kind of file this is.
    std::optional<QString> damagedText{};
};

/// Reads UTF-8, or any Unicode form that starts with a byte order mark. It refuses a pipe or a device without waiting.
TextFile readTextFile(const QString &path);
/// For a path on the command line, which may also be a pipe, or `-` for standard input.
TextFile readNamedInput(const QString &path);

/// These two return why they failed, or nothing. The first refuses a text that readTextFile would refuse in turn.
[[nodiscard]] QString saveTextFile(const QString &path, const QString &text, Encoding encoding);
[[nodiscard]] QString exportTextFile(const QString &path, const QString &text);

} // namespace vuescope
