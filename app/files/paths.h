#pragma once

#include <QStringList>

#include <optional>

// A file's name is any bytes, but Qt's file classes take it for UTF-8. Here a name that is not UTF-8 keeps each of its
// high bytes as a lone surrogate, U+DC80 to U+DCFF, and all that touches a user's file goes through these functions.
namespace vuescope {

QString pathFromBytes(QByteArrayView bytes);
QByteArray bytesOfPath(const QString &path);
/// With the bytes that are no text spelt out, as `\xd6`.
QString displayPath(QStringView path);

/// The program's arguments, which may be paths.
QStringList argumentsFrom(int argc, char *argv[]);

/// Without `.` and `..`. Links are not followed.
QString absolutePath(const QString &path);
/// With links followed. A path that leads nowhere stays as it is.
QString realPath(const QString &path);
/// Nothing for the root and for a bare name, so that a walk upwards always ends.
std::optional<QString> parentOf(const QString &path);
QString fileNameOf(const QString &path);
QString joinPath(const QString &folder, const QString &name);
/// `path` as seen from `folder`, if it is that folder or lies below it.
std::optional<QString> pathBelow(const QString &folder, const QString &path);

/// What a path leads to. Any change to a file, and any swap of a folder above it, gives another stamp.
struct FileStamp {
    enum class Type : uint8_t { Missing, File, Folder, Special };

    Type type = Type::Missing;
    /// The device and the inode.
    std::pair<quint64, quint64> identity{};
    qint64 size = 0;
    qint64 changedAt = 0;

    bool exists() const { return type != Type::Missing; }
    bool isFile() const { return type == Type::File; }
    bool isFolder() const { return type == Type::Folder; }
    bool operator==(const FileStamp &) const = default;
};

FileStamp stampOf(const QString &path);

} // namespace vuescope
