#include "app/migration/patch.h"

#include "app/files/paths.h"
#include "app/files/text_file.h"
#include "app/project/libgit2.h"

#include <QCoreApplication>
#include <QScopeGuard>

namespace vuescope {

std::expected<QString, QString> patchFor(const PlannedFile &file, const QString &name)
{
    const Encoding encoding = readTextFile(file.path).encoding;
    if (encoding.form != QStringConverter::Utf8) {
        return std::unexpected(
            QCoreApplication::translate("Fix", "%1 is in %2, which no patch fits. Fix it without --diff.")
                .arg(displayPath(file.path), encoding.name()));
    }
    if (const QString error = startLibgit2(); !error.isEmpty()) {
        return std::unexpected(error);
    }
    const QString mark = encoding.hasByteOrderMark ? QString(QChar::ByteOrderMark) : QString();
    const QByteArray before = (mark + file.before).toUtf8();
    const QByteArray after = (mark + file.after).toUtf8();
    const QByteArray path = bytesOfPath(name);
    git_patch *patch = nullptr;
    git_buf text{};
    const auto release = qScopeGuard([&] {
        LIBGIT2(git_buf_dispose)(&text);
        LIBGIT2(git_patch_free)(patch);
    });
    if (LIBGIT2(git_patch_from_buffers)(&patch, before.data(), static_cast<size_t>(before.size()), path.data(),
                                        after.data(), static_cast<size_t>(after.size()), path.data(), nullptr) < 0 ||
        LIBGIT2(git_patch_to_buf)(&text, patch) < 0) {
        throw std::bad_alloc();
    }
    // With Git's own header, the paths would count from the top of the repository and not from the working folder.
    const QString whole = QString::fromUtf8(text.ptr, static_cast<qsizetype>(text.size));
    return whole.mid(whole.indexOf(u"\n--- ") + 1);
}

} // namespace vuescope
