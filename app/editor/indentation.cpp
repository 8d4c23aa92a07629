#include "app/editor/indentation.h"

#include "parser/file_analysis.h"

#include <QRegularExpression>
#include <QTextBlock>

namespace vuescope {
namespace {

QString leadingBlanks(const QString &line)
{
    return line.left(
        static_cast<qsizetype>(skipWhile(viewOf(line), 0, [](char16_t c) { return c == u' ' || c == u'\t'; })));
}

QString indentLevel(const TextBuffer &buffer)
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

bool opensLevel(const QString &lineStart)
{
    static const QRegularExpression startTag(R"(<([A-Za-z][^\s/>]*+)(?:"[^"]*+"|'[^']*+'|[^"'<>])*+(?<!/)>$)");
    const QString end = lineStart.right(1000).trimmed();
    const QRegularExpressionMatch tag = startTag.match(end);
    return tag.hasMatch() ? !dialectFor({}).isVoidTag(viewOf(tag.captured(1)))
                          : !end.isEmpty() && QStringView(u"{[(").contains(end.back());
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

void insertIndentedLine(TextBuffer &buffer, QTextCursor &cursor)
{
    const QString level = indentLevel(buffer);
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const QString after = cursor.block().text().mid(cursor.positionInBlock(), 2);
    const QString newLine = u'\n' + leadingBlanks(before);
    const bool opens = opensLevel(before);
    buffer.insertTyped(cursor, opens ? newLine + level : newLine);
    const int caret = cursor.position();
    if (opens && (after == u"</" || (!after.isEmpty() && QStringView(u"}])").contains(after.front())))) {
        buffer.insertTyped(cursor, newLine);
    }
    cursor.endEditBlock();
    cursor.setPosition(caret);
}

void indent(TextBuffer &buffer, QTextCursor &cursor)
{
    const QString level = indentLevel(buffer);
    if (!cursor.hasSelection()) {
        buffer.insertTyped(cursor, level);
        return;
    }
    editLines(buffer, cursor, [&](int start, const QString &line) {
        const QString added = line.isEmpty() ? QString() : level;
        return Edit{{start, start}, added};
    });
}

void unindent(TextBuffer &buffer, const QTextCursor &cursor)
{
    const qsizetype level = indentLevel(buffer).size();
    editLines(buffer, cursor, [&](int start, const QString &line) {
        return Edit{{start, start + static_cast<int>(std::min(level, leadingBlanks(line).size()))}, {}};
    });
}

} // namespace vuescope
