#include "app/typing/indentation.h"

#include "app/typing/surroundings.h"
#include "parser/source/file_layout.h"

#include <QRegularExpression>
#include <QTextBlock>

namespace vuescope {
namespace {

QString leadingBlanks(const QString &line)
{
    return line.left(
        static_cast<qsizetype>(skipWhile(viewOf(line), 0, [](char16_t c) { return c == u' ' || c == u'\t'; })));
}

/// The position of the tag or the bracket that the text before `caret` ends with, if that opens a level.
std::optional<int> openerBefore(Text text, int caret)
{
    const auto last = static_cast<int>(textIn(text, Range{0, caret}).find_last_not_of(u" \t"));
    const char16_t unit = unitAt(text, static_cast<size_t>(last));
    if (unit != u'>') {
        return u"{[("sv.contains(unit) ? std::optional(last) : std::nullopt;
    }
    const Surroundings around(text, last + 1, FileKind::Template);
    // A script and a style start at the margin.
    const bool opens = !around.open.empty() && around.open.back().range.end == last + 1 &&
                       around.place == Surroundings::Place::Content;
    return opens ? std::optional(around.open.back().range.start) : std::nullopt;
}

/// Whether the caret is among the attributes of a tag that starts on its line.
bool isInFirstLineOfTag(const QString &text, int caret)
{
    const int lineStart = lineStartAt(text, caret);
    if (!textIn(text, Range{lineStart, caret}).contains(u'<')) {
        return false;
    }
    const Surroundings around(viewOf(text), caret, FileKind::Template);
    const Text after = trimmed(viewOf(text).substr(static_cast<size_t>(caret)));
    return around.place == Surroundings::Place::StartTag && around.piece.range.start >= lineStart &&
           !around.piece.name.empty() && !after.starts_with(u'>') && !after.starts_with(u"/>");
}

/// The edits that `editLine` asks for on each selected line, as one undo step.
template <typename EditLine> void editLines(TextBuffer &buffer, const QTextCursor &cursor, EditLine editLine)
{
    std::vector<Edit> edits;
    QTextBlock block = buffer.document()->findBlock(cursor.selectionStart());
    do {
        edits.push_back(editLine(buffer.toFile(block.position()), block.text()));
        block = block.next();
    } while (block.isValid() && block.position() < cursor.selectionEnd());
    buffer.apply(edits);
}

} // namespace

QString indentLevelOf(const TextBuffer &buffer)
{
    constexpr int linesToLookAt = 200;
    QTextBlock block = buffer.document()->begin();
    for (int line = 0; line < linesToLookAt && block.isValid(); ++line, block = block.next()) {
        const QString blanks = leadingBlanks(block.text());
        if (blanks.startsWith(u'\t')) {
            return "\t";
        }
        if (blanks.size() >= 2 && blanks.size() < block.length() - 1) {
            return blanks.left(blanks.size() % 4 == 0 ? 4 : 2);
        }
    }
    return "  ";
}

void insertIndentedLine(TextBuffer &buffer, QTextCursor &cursor, const QString &level)
{
    const Text text = viewOf(buffer.text());
    const int start = buffer.toFile(cursor.selectionStart());
    const std::optional<int> opener = openerBefore(text, start);
    const QString newLine = u'\n' + indentationAt(buffer.text(), opener.value_or(start))
                                        .left(opener ? -1 : start - lineStartAt(buffer.text(), start));
    const Text after = text.substr(static_cast<size_t>(buffer.toFile(cursor.selectionEnd())));
    const bool isBeforeCloser = (opener || (start > 0 && text[static_cast<size_t>(start - 1)] == u'>' &&
                                            (after.starts_with(u"</script") || after.starts_with(u"</style")))) &&
                                (after.starts_with(u"</") || u"}])"sv.contains(unitAt(after, 0)));
    const bool goesDeeper = opener || isInFirstLineOfTag(buffer.text(), start);
    cursor.beginEditBlock();
    buffer.insertTyped(cursor, goesDeeper ? newLine + level : newLine);
    const int caret = cursor.position();
    if (isBeforeCloser) {
        buffer.insertTyped(cursor, newLine);
    }
    cursor.endEditBlock();
    cursor.setPosition(caret);
}

void indent(TextBuffer &buffer, QTextCursor &cursor, const QString &level)
{
    if (!cursor.hasSelection()) {
        buffer.insertTyped(cursor, level);
        return;
    }
    editLines(buffer, cursor, [&](int start, const QString &line) {
        const QString added = line.isEmpty() ? QString() : level;
        return Edit{{start, start}, added};
    });
}

void unindent(TextBuffer &buffer, QTextCursor &cursor, const QString &level)
{
    const int caret = buffer.toFile(cursor.position());
    if (!cursor.hasSelection() && QStringView(buffer.text()).first(caret).endsWith(level)) {
        buffer.apply({{{caret - static_cast<int>(level.size()), caret}, {}}});
        return;
    }
    editLines(buffer, cursor, [&](int start, const QString &line) {
        return Edit{
            {start, start + static_cast<int>(line.startsWith(u'\t') ? 1
                                                                    : std::min(level == u"\t" ? 4 : level.size(),
                                                                               leadingBlanks(line).size()))},
            {}};
    });
}

} // namespace vuescope
