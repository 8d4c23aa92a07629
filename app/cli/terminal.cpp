#include "app/cli/terminal.h"

#include "app/files/paths.h"
#include "parser/text/search.h"

#include <QCoreApplication>

#include <cstdio>
#include <cwchar>

namespace vuescope::cli {
namespace {

void write(QStringView text, FILE *stream)
{
    const QByteArray bytes = text.toUtf8();
    std::fwrite(bytes.constData(), 1, static_cast<size_t>(bytes.size()), stream);
}

bool isPrintableAscii(QStringView text)
{
    const char16_t *const end = text.utf16() + text.size();
    return findFirst(text.utf16(), end, [](auto lanes) { return !lanes.within(u' ', u'~'); }) == end;
}

/// Control characters, line separators, and the marks that reorder text.
bool isUnsafe(QChar c)
{
    const char16_t unit = c.unicode();
    return unit < 0x20 || (unit >= 0x7F && unit < 0xA0) || (unit >= 0x2028 && unit <= 0x202E) ||
           (unit >= 0x2066 && unit <= 0x2069);
}

} // namespace

void print(QStringView text) { write(text, stdout); }

void complain(const QString &message) { write(QString("vuescope-cli: " + printable(message) + u'\n'), stderr); }

QString printable(QStringView text)
{
    if (isPrintableAscii(text)) {
        return text.toString();
    }
    QString shown;
    shown.reserve(text.size());
    for (const QChar c : displayPath(text)) {
        if (isUnsafe(c)) {
            const bool narrow = c.unicode() <= 0xFF;
            shown += (narrow ? "\\x" : "\\u") + QString::number(c.unicode(), 16).rightJustified(narrow ? 2 : 4, u'0');
        } else {
            shown += c;
        }
    }
    return shown;
}

int displayWidth(QStringView text)
{
    if (isPrintableAscii(text)) {
        return static_cast<int>(text.size());
    }
    int width = 0;
    for (const uint codePoint : text.toUcs4()) {
        const int cells = wcwidth(static_cast<wchar_t>(codePoint));
        width += cells < 0 ? 1 : cells;
    }
    return width;
}

void OrderedOutput::submit(size_t index, QString text)
{
    const QMutexLocker lock(&m_mutex);
    m_waiting.emplace(index, std::move(text));
    for (auto first = m_waiting.begin(); first != m_waiting.end() && first->first == m_next;
         first = m_waiting.erase(first), ++m_next) {
        if (!first->second.isEmpty()) {
            print(std::exchange(m_printedAny, true) ? m_separator : QString());
            print(first->second);
        }
    }
}

} // namespace vuescope::cli
