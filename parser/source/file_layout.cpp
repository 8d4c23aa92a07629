#include "parser/source/file_layout.h"

#include "parser/text/range.h"
#include "parser/text/search.h"

namespace vuescope {

int lineStartAt(const QString &file, int position)
{
    return static_cast<int>(textIn(file, Range{0, position}).find_last_of(u"\n\r") + 1);
}

int lineEndAt(const QString &file, int position)
{
    const Text text = viewOf(file);
    return static_cast<int>(findAny(text.data() + position, endOf(text), u'\r', u'\n') - text.data());
}

QString indentationAt(const QString &file, int position)
{
    const auto start = static_cast<size_t>(lineStartAt(file, position));
    const size_t end = skipWhile(viewOf(file), start, [](char16_t c) { return c == u' ' || c == u'\t'; });
    return toQString(viewOf(file).substr(start, end - start));
}

QString indentationStepAt(const QString &file, int position)
{
    constexpr int mostLinesBack = 500;
    const QString own = indentationAt(file, position);
    for (int line = lineStartAt(file, position), left = mostLinesBack; line > 0 && left > 0; --left) {
        line = lineStartAt(file, line - 1);
        const QString outer = indentationAt(file, line);
        if (outer.size() < own.size() && line + outer.size() < lineEndAt(file, line)) {
            return own.mid(outer.size());
        }
    }
    return own.startsWith(u'\t') ? "\t" : "  ";
}

QString lineEndingOf(const QString &file)
{
    const qsizetype first = file.indexOf(u'\n');
    return first > 0 && file[first - 1] == u'\r' ? "\r\n" : "\n";
}

} // namespace vuescope
