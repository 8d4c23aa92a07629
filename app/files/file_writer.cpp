#include "app/files/file_writer.h"

#include "app/files/descriptor.h"
#include "app/files/paths.h"

#include <QCoreApplication>
#include <QMap>
#include <QRandomGenerator>
#include <QScopeGuard>

#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>
#include <sys/xattr.h>

namespace vuescope {
namespace {

namespace fs = std::filesystem;

/// Returns how much was written. Where that is not all, errno says why.
qsizetype writeAt(int descriptor, QByteArrayView bytes, qsizetype offset)
{
    qsizetype done = 0;
    // On a full disk the first write is only short. It is the next one that gives the reason.
    for (ssize_t count = 1; done < bytes.size() && count > 0; done += std::max<ssize_t>(count, 0)) {
        count = pwrite(descriptor, bytes.data() + done, static_cast<size_t>(bytes.size() - done), offset + done);
    }
    return done;
}

/// Calls `fetch(buffer, size)` once for the size and once for the content.
template <typename Fetch> QByteArray fetchSized(Fetch fetch)
{
    QByteArray bytes(std::max<ssize_t>(fetch(nullptr, 0), 0), '\0');
    bytes.truncate(std::max<ssize_t>(fetch(bytes.data(), static_cast<size_t>(bytes.size())), 0));
    return bytes;
}

/// Access control lists and security labels are among them.
QMap<QByteArray, QByteArray> extendedAttributesOf(int descriptor)
{
    QMap<QByteArray, QByteArray> attributes;
    const QByteArray names =
        fetchSized([&](char *buffer, size_t size) { return flistxattr(descriptor, buffer, size); });
    for (const QByteArray &name : names.split('\0')) {
        if (!name.isEmpty()) {
            attributes[name] = fetchSized(
                [&](char *buffer, size_t size) { return fgetxattr(descriptor, name.constData(), buffer, size); });
        }
    }
    return attributes;
}

/// Whether `copy` now has all that `original` has.
bool copyMetadata(int original, int copy)
{
    struct stat status{};
    if (fstat(original, &status) != 0 || status.st_nlink > 1 || fchown(copy, status.st_uid, status.st_gid) != 0) {
        return false;
    }
    const QMap<QByteArray, QByteArray> wanted = extendedAttributesOf(original);
    // A new file inherits its folder's default access list.
    for (const QByteArray &name : extendedAttributesOf(copy).keys()) {
        fremovexattr(copy, name.constData());
    }
    for (const auto &[name, value] : wanted.asKeyValueRange()) {
        fsetxattr(copy, name.constData(), value.constData(), static_cast<size_t>(value.size()), 0);
    }
    return fchmod(copy, status.st_mode & ALLPERMS) == 0 && extendedAttributesOf(copy) == wanted;
}

/// Gives 0 or an error number, or nothing where a copy cannot stand in for `original`, which may be closed.
std::optional<int> replaceByRename(const fs::path &target, const Descriptor &original, QByteArrayView bytes,
                                   mode_t mode)
{
    const auto unlessInPlace = [&](int error) { return original.isOpen() ? std::nullopt : std::optional(error); };
    const fs::path temporary =
        target.parent_path() / (".vuescope-" + std::to_string(QRandomGenerator::system()->generate64()));
    const Descriptor copy(open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!copy.isOpen()) {
        return unlessInPlace(errno);
    }
    const auto cleanUp = qScopeGuard([&] { unlink(temporary.c_str()); });
    if (original.isOpen() && !copyMetadata(original.number(), copy.number())) {
        return std::nullopt;
    }
    if (writeAt(copy.number(), bytes, 0) < bytes.size() || fsync(copy.number()) != 0) {
        return errno;
    }
    // A file that is mounted on its own, as in a container, cannot be renamed over.
    return rename(temporary.c_str(), target.c_str()) == 0 ? 0 : unlessInPlace(errno);
}

/// Gives 0 or an error number.
int overwriteInPlace(int descriptor, qsizetype oldSize, QByteArrayView bytes)
{
    QByteArray old(std::min(oldSize, bytes.size()), '\0');
    if (pread(descriptor, old.data(), static_cast<size_t>(old.size()), 0) != old.size()) {
        return EIO;
    }
    // The part that needs new space goes first, so a full disk is met before any old byte has changed.
    const QByteArrayView added = bytes.sliced(old.size());
    const bool grown = writeAt(descriptor, added, old.size()) == added.size();
    const qsizetype overwritten = grown ? writeAt(descriptor, bytes.first(old.size()), 0) : 0;
    if (grown && overwritten == old.size() && fsync(descriptor) == 0 && ftruncate(descriptor, bytes.size()) == 0) {
        return 0;
    }
    const int error = errno;
    writeAt(descriptor, QByteArrayView(old).first(overwritten), 0);
    std::ignore = ftruncate(descriptor, oldSize);
    return error;
}

/// A link may name a file that is yet to be made.
fs::path withoutLinks(fs::path path)
{
    constexpr int mostLinks = 40;
    std::error_code error;
    for (int links = 0; links < mostLinks && fs::is_symlink(path, error); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

} // namespace

QString writeFile(const QString &path, QByteArrayView bytes, Readers readers)
{
    const fs::path target = withoutLinks(bytesOfPath(path).toStdString());
    struct stat status{};
    const bool exists = stat(target.c_str(), &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        return QCoreApplication::translate("TextFile", "it is not a regular file");
    }
    // The system lets root write to any file.
    if (exists && (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0) {
        return QCoreApplication::translate("TextFile", "the file is read-only");
    }
    const Descriptor original(open(target.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC));
    if (!original.isOpen() && errno != ENOENT) {
        return qt_error_string(errno);
    }
    const mode_t mode = exists || readers == Readers::OwnerOnly ? S_IRUSR | S_IWUSR : DEFFILEMODE;
    const std::optional<int> renamed = replaceByRename(target, original, bytes, mode);
    const int error = renamed ? *renamed : overwriteInPlace(original.number(), status.st_size, bytes);
    return error == 0 ? QString() : qt_error_string(error);
}

} // namespace vuescope
