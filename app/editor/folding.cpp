#include "app/editor/folding.h"

#include "app/typing/markup_scanner.h"

#include <QPlainTextDocumentLayout>
#include <QTextBlock>
#include <climits>

namespace vuescope::folding {
namespace {

/// -1 for a blank line.
int depthOf(const QTextBlock &line) { return static_cast<int>(viewOf(line.text()).find_first_not_of(u" \t")); }

QTextBlock nextWithText(QTextBlock line)
{
    do {
        line = line.next();
    } while (line.isValid() && depthOf(line) < 0);
    return line;
}

/// The first line that stays in sight below the head. It is invalid at the end of the file.
QTextBlock endOfFold(TextBuffer &buffer, const QTextBlock &head)
{
    const int depth = depthOf(head);
    if (const std::optional<MarkupPiece> end = endTagFor(viewOf(buffer.text()), buffer.toFile(head.position() + depth));
        end && end->range.start >= buffer.rangeOf(head).end) {
        return buffer.document()->findBlock(buffer.toDocument(end->range.start));
    }
    QTextBlock last = head;
    for (QTextBlock line = nextWithText(head); line.isValid() && depthOf(line) > depth; line = nextWithText(line)) {
        last = line;
    }
    return last.next();
}

void setVisible(TextBuffer &buffer, const QTextBlock &first, const QTextBlock &end, bool visible)
{
    for (QTextBlock line = first; line.isValid() && line != end; line = line.next()) {
        line.setVisible(visible);
        line.setLineCount(visible ? std::max(1, line.layout()->lineCount()) : 0);
    }
    auto &layout = static_cast<QPlainTextDocumentLayout &>(*buffer.document()->documentLayout());
    layout.requestUpdate();
    Q_EMIT layout.documentSizeChanged(layout.documentSize());
}

} // namespace

bool isFolded(const QTextBlock &head) { return head.isVisible() && head.next().isValid() && !head.next().isVisible(); }

bool mayFold(const QTextBlock &head)
{
    const int depth = depthOf(head);
    const QTextBlock next = depth >= 0 ? nextWithText(head) : QTextBlock();
    if (!next.isValid() || depthOf(next) > depth) {
        return next.isValid();
    }
    const QString text = head.text();
    const std::optional<MarkupPiece> tag = text[depth] == u'<' ? MarkupScanner(viewOf(text)).next() : std::nullopt;
    return tag && tag->opensElement() && !text.contains("</" + toQString(tag->name)) &&
           !QStringView(next.text()).trimmed().startsWith(u"</");
}

void fold(TextBuffer &buffer, const QTextBlock &head)
{
    if (mayFold(head)) {
        setVisible(buffer, head.next(), endOfFold(buffer, head), false);
    }
}

void unfold(TextBuffer &buffer, const QTextBlock &head)
{
    QTextBlock end = head.next();
    while (end.isValid() && !end.isVisible()) {
        end = end.next();
    }
    if (end != head.next() || !head.isVisible()) {
        setVisible(buffer, head, end, true);
    }
}

void reveal(TextBuffer &buffer, const QTextBlock &line)
{
    QTextBlock head = line;
    while (!head.isVisible() && head.previous().isValid()) {
        head = head.previous();
    }
    if (!line.isVisible()) {

        unfold(buffer, head);
    }
}

QTextBlock headAround(TextBuffer &buffer, const QTextBlock &line)
{
    int depth = depthOf(line) < 0 ? INT_MAX : depthOf(line);
    for (QTextBlock head = line; head.isValid(); head = head.previous()) {
        // A sibling cannot hold the line, but a block of a component is not indented.
        const bool mayHold = head == line || depthOf(head) < depth || head.text().startsWith(u"<s") ||
                             head.text().startsWith(u"<template");
        if (mayHold && head.isVisible() && !isFolded(head) && mayFold(head)) {
            const QTextBlock end = endOfFold(buffer, head);
            if (!end.isValid() || end.position() >= line.position()) {
                return head;
            }
            depth = std::min(depth, depthOf(head));
        }
    }
    return {};
}

} // namespace vuescope::folding
