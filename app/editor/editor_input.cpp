// What the editor does with keys, the mouse and the clipboard.
#include "app/editor/editor.h"

#include "app/typing/typist.h"
#include "app/widgets/prose.h"
#include "parser/source/file_layout.h"

#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QToolTip>

namespace vuescope {

/// Keys that Qt takes differently from other code editors.
bool Editor::takeHabitKey(const QKeyEvent &event)
{
    const bool selects = event.matches(QKeySequence::SelectStartOfLine);
    if (selects || event.matches(QKeySequence::MoveToStartOfLine)) {
        QTextCursor cursor = textCursor();
        const int text = cursor.block().position() + static_cast<int>(indentationAt(m_source.text(), caret()).size());
        cursor.setPosition(cursor.position() == text ? cursor.block().position() : text,
                           selects ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
        setTextCursor(cursor);
        return true;
    }
    // On X11 it would delete.
    return event.key() == Qt::Key_D && event.modifiers() == Qt::ControlModifier;
}

void Editor::keyPressEvent(QKeyEvent *event)
{
    if (takeHabitKey(*event)) {
        return;
    }
    if (const int at = caret();
        selection().isEmpty() && (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Delete)) {
        showRunsCutBy(event->key() == Qt::Key_Delete ? Range{at, at + 1} : Range{at - 1, at});
        if (caret() != at) {
            setCaret(at);
        }
    }
    if (!textCursor().block().layout()->preeditAreaText().isEmpty()) {
        QPlainTextEdit::keyPressEvent(event);
    } else if (QTextCursor cursor = textCursor(); m_typist->take(*event, cursor)) {
        setTextCursor(cursor);
    } else {
        m_typist->keepTagsAlike(*event, textCursor(), [&] { QPlainTextEdit::keyPressEvent(event); });
    }
}

void Editor::inputMethodEvent(QInputMethodEvent *event)
{
    const QString text = event->commitString();
    const bool hasMark = text.contains(TextBuffer::runMark);
    if (hasMark) {
        event->setCommitString({}, event->replacementStart(), event->replacementLength());
        QTextCursor cursor = textCursor();
        m_source.buffer().insertTyped(cursor, text);
    }
    QPlainTextEdit::inputMethodEvent(event);
}

std::optional<Range> Editor::shortenedRunAt(QPoint point) const
{
    const std::vector<Range> runs = m_source.buffer().shortenedRuns();
    const auto run = std::ranges::find_if(runs, [at = positionAt(point)](Range each) { return each.touches(at); });
    return run != runs.end() ? std::optional(*run) : std::nullopt;
}

void Editor::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const std::optional<Range> run = shortenedRunAt(event->position().toPoint())) {
        m_source.buffer().showInFull(*run);
        setCaret(run->start);
    } else {
        QPlainTextEdit::mouseDoubleClickEvent(event);
    }
}

void Editor::mouseReleaseEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::ControlModifier && selection().isEmpty()) {
        Q_EMIT definitionRequested();
    }
}

void Editor::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier) && event->angleDelta().y() != 0) {
        Q_EMIT zoomRequested(event->angleDelta().y() > 0 ? 1 : -1);
    } else {
        QPlainTextEdit::wheelEvent(event);
    }
}

void Editor::contextMenuEvent(QContextMenuEvent *event)
{
    if (event->reason() == QContextMenuEvent::Mouse && !selection().touches(positionAt(event->pos()))) {
        setTextCursor(cursorForPosition(event->pos()));
    }
    QMenu *const menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    Q_EMIT contextMenuAboutToShow(menu);
    menu->popup(event->globalPos());
}

bool Editor::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::ToolTip && explain) {
        const auto *const help = static_cast<QHelpEvent *>(event);
        const int position = positionAt(help->pos());
        const std::optional<Range> run = shortenedRunAt(help->pos());
        QToolTip::showText(
            help->globalPos(),
            proseToolTip(run ? tr("%Ln more character(s). A double click shows them.", nullptr, run->length())
                             : explain({position - 1, position + 1})),
            this);
        return true;
    }
    return QPlainTextEdit::viewportEvent(event);
}

// Qt's own would turn a no-break space into a plain one.
QMimeData *Editor::createMimeDataFromSelection() const
{
    auto *const mime = new QMimeData;
    mime->setText(m_source.text().mid(selection().start, selection().length()));
    return mime;
}

// A dropped file is left to the window, which opens it.
bool Editor::canInsertFromMimeData(const QMimeData *mime) const
{
    return mime->hasText() && std::ranges::none_of(mime->urls(), &QUrl::isLocalFile);
}

void Editor::insertFromMimeData(const QMimeData *mime)
{
    QTextCursor cursor = textCursor();
    m_source.buffer().insertTyped(cursor, mime->text());
    setTextCursor(cursor);
}

} // namespace vuescope
