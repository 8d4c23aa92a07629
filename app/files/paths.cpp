#include "app/files/paths.h"

#include <QList>

#include <filesystem>
#include <sys/stat.h>

namespace vuescope {
namespace {

constexpr char16_t firstEscape = 0xDC00;

/// Calls `text` with each stretch of ordinary text in `path`, and `byte` with each byte that it keeps.
template <typename OnText, typename OnByte> void splitAtKeptBytes(QStringView path, OnText text, OnByte byte)
{
    qsizetype start = 0;
    for (qsizetype at = 0; at < path.size(); ++at) {
        const char16_t unit = path[at].unicode();
        if (unit >= firstEscape + 0x80 && unit <= firstEscape + 0xFF && (at == 0 || !path[at - 1].isHighSurrogate())) {
            text(path.sliced(start, at - start));
            byte(unit - firstEscape);
            start = at + 1;
        }
    }
    text(path.sliced(start));
}

} // namespace

QString pathFromBytes(QByteArrayView bytes)
{
    if (bytes.isValidUtf8()) {
        return QString::fromUtf8(bytes);
    }
    // Name by name, so that joining paths gives the same text as joining their bytes.
    if (const qsizetype slash = bytes.indexOf('/'); slash >= 0) {
        return pathFromBytes(bytes.first(slash)) + u'/' + pathFromBytes(bytes.sliced(slash + 1));
    }
    QString name = QString::fromLatin1(bytes);
    for (QChar &unit : name) {
        unit = unit.unicode() < 0x80 ? unit : QChar(firstEscape + unit.unicode());
    }
    return name;
}

QByteArray bytesOfPath(const QString &path)
{
    QByteArray bytes;
    splitAtKeptBytes(
        path, [&](QStringView text) { bytes += text.toUtf8(); }, [&](int byte) { bytes += static_cast<char>(byte); });
    return bytes;
}

QString displayPath(QStringView path)
{
    QString shown;
    splitAtKeptBytes(
        path, [&](QStringView text) { shown += text; }, [&](int byte) { shown += "\\x" + QString::number(byte, 16); });
    return shown;
}

QStringList argumentsFrom(int argc, char *argv[])
{
    QStringList arguments;
    std::transform(argv, argv + argc, std::back_inserter(arguments),
                   [](const char *bytes) { return pathFromBytes(bytes); });
    return arguments;
}

QString absolutePath(const QString &path)
{
    std::error_code ignored;
    const std::string whole = std::filesystem::absolute(bytesOfPath(path).toStdString(), ignored).lexically_normal();
    const QString result = pathFromBytes(whole);
    return result.size() > 1 && result.endsWith(u'/') ? result.chopped(1) : result;
}

QString realPath(const QString &path)
{
    std::error_code error;
    const std::string real = std::filesystem::canonical(bytesOfPath(path).toStdString(), error);
    return error ? path : pathFromBytes(real);
}

std::optional<QString> parentOf(const QString &path)
{
    const qsizetype slash = path.lastIndexOf(u'/');
    return slash < 0 || path.size() == 1 ? std::nullopt : std::optional(path.left(std::max<qsizetype>(slash, 1)));
}

QString fileNameOf(const QString &path) { return path.mid(path.lastIndexOf(u'/') + 1); }

QString joinPath(const QString &folder, const QString &name)
{
    return folder.isEmpty() || folder.endsWith(u'/') ? folder + name : folder + u'/' + name;
}

std::optional<QString> pathBelow(const QString &folder, const QString &path)
{
    const QString prefix = joinPath(folder, {});
    return !folder.isEmpty() && (path == folder || path.startsWith(prefix)) ? std::optional(path.mid(prefix.size()))
                                                                            : std::nullopt;
}

FileStamp stampOf(const QString &path)
{
    struct stat status{};
    if (stat(bytesOfPath(path).constData(), &status) != 0) {
        return {};
    }
    using enum FileStamp::Type;
    return {S_ISREG(status.st_mode)   ? File
            : S_ISDIR(status.st_mode) ? Folder
                                      : Special,
            {status.st_dev, status.st_ino},
            status.st_size,
            status.st_ctim.tv_sec * 1'000'000'000LL + status.st_ctim.tv_nsec};
}

} // namespace vuescope
