#include "app/files/text_file.h"

#include "app/files/descriptor.h"
#include "app/files/file_writer.h"
#include "app/files/paths.h"
#include "parser/options/limits.h"
#include "parser/text/line_index.h"

#include <QCoreApplication>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

namespace vuescope {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(TextFile)

public:
    static QString tooLarge() { return tr("it is larger than the size limit of %1 MiB").arg(limits::fileMebibytes); }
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
        return {
            .error =
                Messages::tr("its encoding is not valid %1 (line %2); save it as UTF-8").arg(encoding.name()).arg(line),
            .damagedText = text};
    }
    return {text, encoding};
}

/// `expected` is 0 for a pipe, so the limit is also watched while reading.
TextFile readFrom(int descriptor, qint64 expected, const QString &errorIfEmpty = {})
{
    constexpr qint64 pieceBytes = 1 << 16;
    QByteArray bytes;
    for (qint64 size = 0; std::max(expected, size) <= limits::fileBytes;) {
        bytes.resize(size + (size <= expected && expected > 0 ? expected + 1 - size : pieceBytes));
        const ssize_t count = read(descriptor, bytes.data() + size, static_cast<size_t>(bytes.size() - size));
        if (count < 0) {
            return {.error = qt_error_string(errno)};
        }
        if (count == 0) {
            bytes.truncate(size);
            return size == 0 ? TextFile{.error = errorIfEmpty} : decode(bytes);
        }
        size += count;
    }
    return {.error = Messages::tooLarge(), .exceedsLimit = true};
}

/// A pipe without a writer would be waited for without end. One whose writer is merely slow is read to its end.
TextFile readPipe(int descriptor)
{
    constexpr int patienceMilliseconds = 2000;
    pollfd watched{descriptor, POLLIN, 0};
    const bool silent = poll(&watched, 1, patienceMilliseconds) == 0;
    fcntl(descriptor, F_SETFL, 0);
    return readFrom(descriptor, 0, silent ? Messages::tr("it is a pipe that nothing writes to") : QString());
}

TextFile readPath(const QString &path, bool acceptsPipes)
{
    const Descriptor file(open(bytesOfPath(path).constData(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC));
    struct stat status{};
    if (!file.isOpen() || fstat(file.number(), &status) != 0) {
        return {.error = qt_error_string(errno)};
    }
    if (S_ISREG(status.st_mode)) {
        return readFrom(file.number(), status.st_size);
    }
    if (S_ISDIR(status.st_mode)) {
        return {.error = Messages::tr("it is a folder")};
    }
    return acceptsPipes ? readPipe(file.number()) : TextFile{.error = Messages::tr("it is not a regular file")};
}

} // namespace

QString Encoding::name() const { return QStringConverter::nameForEncoding(form); }

TextFile readTextFile(const QString &path) { return readPath(path, false); }

TextFile readNamedInput(const QString &path) { return path == u"-" ? readFrom(STDIN_FILENO, 0) : readPath(path, true); }

QString saveTextFile(const QString &path, const QString &text, Encoding encoding)
{
    if (const qsizetype nul = text.indexOf(QChar::Null); nul >= 0) {
        const LineColumn place = LineIndex(text).locate(static_cast<int>(nul));
        return Messages::tr("the text holds a NUL character at line %1, column %2, which would make it a binary file")
            .arg(place.line)
            .arg(place.column);
    }
    const std::optional<QByteArray> bytes = encoded(text, encoding);
    if (!bytes) {
        return Messages::tr("the text holds half of a character, which %1 cannot store").arg(encoding.name());
    }
    return bytes->size() > limits::fileBytes ? Messages::tooLarge() : writeFile(path, *bytes);
}

QString exportTextFile(const QString &path, const QString &text) { return writeFile(path, text.toUtf8()); }

} // namespace vuescope
