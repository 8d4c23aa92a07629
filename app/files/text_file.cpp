#include "app/files/text_file.h"

#include "parser/options/limits.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

namespace vuescope {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(TextFile)
};

std::optional<QByteArray> encoded(const QString &text, Encoding encoding)
{
    QStringEncoder encoder(encoding.form, QStringConverter::Flag::Stateless);
    const QByteArray bytes = encoder(encoding.hasByteOrderMark ? QChar::ByteOrderMark + text : text);
    return encoder.hasError() ? std::nullopt : std::optional(bytes);
}

TextFile decode(const QByteArray &bytes)
{
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes);
    const Encoding encoding{marked.value_or(QStringConverter::Utf8), marked.has_value()};
    QStringDecoder decoder(encoding.form, QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    if (text.contains(QChar::Null)) {
        return {.error =
                    Messages::tr("it holds NUL bytes, so it is a binary file, or UTF-16 without a byte order mark")};
    }
    // Qt's UTF-16 and UTF-32 decoders pass over a damaged end in silence.
    if (decoder.hasError() || (encoding.form != QStringConverter::Utf8 && encoded(text, encoding) != bytes)) {
        const qsizetype line = QStringView(text).left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
        return {.error = Messages::tr("its encoding is not valid %1 (line %2); save it as UTF-8")
                             .arg(encoding.name())
                             .arg(line)};
    }
    return {text, encoding};
}

TextFile readFrom(QFile &file)
{
    constexpr qint64 pieceBytes = 1 << 16;
    QByteArray bytes;
    // A pipe has no size, so the limit is also watched while reading.
    const qint64 expected = file.size();
    while (std::max<qint64>(expected, bytes.size()) <= limits::fileBytes) {
        const QByteArray piece = file.read(expected > 0 ? expected : pieceBytes);
        if (file.error() != QFile::NoError) {
            return {.error = file.errorString()};
        }
        if (piece.isEmpty()) {
            return decode(bytes);
        }
        bytes += piece;
    }
    return {.error = Messages::tr("it is larger than the size limit of %1 MiB").arg(limits::fileMebibytes),
            .exceedsLimit = true};
}

} // namespace

QString Encoding::name() const { return QStringConverter::nameForEncoding(form); }

TextFile readTextFile(const QString &path)
{
    QFile file(path.startsWith(u':') ? "./" + path : path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return {.error = QFileInfo(path).isDir() ? Messages::tr("it is a folder") : file.errorString()};
    }
    return readFrom(file);
}

TextFile readStandardInput()
{
    QFile input;
    return input.open(stdin, QIODevice::ReadOnly) ? readFrom(input) : TextFile{.error = input.errorString()};
}

QString writeTextFile(const QString &path, const QString &text, Encoding encoding)
{
    const std::optional<QByteArray> bytes = encoded(text, encoding);
    if (!bytes) {
        return Messages::tr("the text holds half of a character, which %1 cannot store").arg(encoding.name());
    }
    // QSaveFile asks whether we may write, which is always so for root.
    const QFileInfo existing(path);
    if (existing.exists() &&
        (existing.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)) == 0) {
        return Messages::tr("the file is read-only");
    }
    return writeAtomically(path, *bytes);
}

QString writeAtomically(const QString &path, QByteArrayView bytes, std::optional<QFile::Permissions> permissions)
{
    QSaveFile file(path);
    bool healthy =
        file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && (!permissions || file.setPermissions(*permissions));
    // On a full disk the first write is only short. It is the next one that gives the reason.
    while (healthy && !bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        healthy = written > 0;
        bytes = bytes.sliced(std::max<qint64>(written, 0));
    }
    return healthy && file.commit() ? QString() : file.errorString();
}

} // namespace vuescope
