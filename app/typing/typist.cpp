#include "app/typing/typist.h"

#include "app/typing/comments.h"
#include "app/typing/indentation.h"

#include <QAbstractUndoItem>
#include <QKeyEvent>

namespace vuescope {
namespace {

/// Qt would merge an insertion into the typing before it, and undo the rest of the step apart from it.
class UndoBarrier final : public QAbstractUndoItem {
public:
    void undo() override {}
    void redo() override {}
};

bool isTyping(const QKeyEvent &event)
{
    return event.text().size() == 1 && event.text().front().isPrint() &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier);
}

} // namespace

Typist::Typist(Document &document, QObject *parent) : QObject(parent), m_document(document), m_buffer(document.buffer())
{
    connect(&m_buffer, &TextBuffer::changed, this, &Typist::follow);
}

FileKind Typist::kind() const
{
    return m_document.analysis() != nullptr ? m_document.analysis()->kind : FileKind::Template;
}

void Typist::follow(const TextChange &change)
{
    constexpr int longestTyped = 80;
    std::erase_if(m_closers,
                  [&](int at) { return Range{change.position, change.position + change.removed}.contains(at); });
    std::ranges::for_each(m_closers, [&](int &at) { at = change.moved(at); });
    m_completed.clear();
    m_renamed.reset();
    if (change.position < m_bookmark.position) {
        m_bookmark = {};
    }
    if (std::max(change.added, change.removed) > longestTyped) {
        m_indentLevel.clear();
    }
}

bool Typist::take(const QKeyEvent &event, QTextCursor &cursor)
{
    if (isTyping(event)) {
        const char16_t key = event.text().front().unicode();
        if (!isTagNamePart(key)) {
            endRenaming(cursor);
        }
        return takeCompleted(key, cursor) || takeCharacter(key, cursor);
    }
    if ((event.modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier)) != 0) {
        return false;
    }
    return event.key() == Qt::Key_Backspace ? deletePair(cursor) : takeIndentKey(event.key(), cursor);
}

bool Typist::takeIndentKey(int key, QTextCursor &cursor)
{
    const auto act = key == Qt::Key_Return || key == Qt::Key_Enter ? insertIndentedLine
                     : key == Qt::Key_Tab                          ? indent
                     : key == Qt::Key_Backtab                      ? unindent
                                                                   : nullptr;
    if (act != nullptr) {
        endRenaming(cursor);
        const QString level = m_indentLevel.isEmpty() ? indentLevelOf(m_buffer) : m_indentLevel;
        act(m_buffer, cursor, level);
        m_indentLevel = level;
    }
    return act != nullptr;
}

bool Typist::takeCompleted(char16_t key, QTextCursor &cursor)
{
    if (m_completed.isEmpty() || m_buffer.selectionOf(cursor) != Range{m_completedAt, m_completedAt}) {
        m_completed.clear();
        return false;
    }
    if (m_completed[m_retyped] != key) {
        // It was text after all, which only starts like the name.
        m_buffer.insertTyped(cursor, std::exchange(m_completed, {}).left(m_retyped));
        return false;
    }
    if (++m_retyped == m_completed.size()) {
        m_completed.clear();
    }
    return true;
}

bool Typist::takeCharacter(char16_t key, QTextCursor &cursor)
{
    const std::optional<TypingAid> aid =
        aidFor({m_buffer.text(), kind(), m_buffer.selectionOf(cursor), key, m_closers, m_bookmark});
    if (aid) {
        apply(*aid, cursor);
    } else if (key == TextBuffer::runMark) {
        m_buffer.insertTyped(cursor, QChar(key));
    }
    return aid || key == TextBuffer::runMark;
}

/// The end tag gets its name back where the start tag is left without one, and where what was typed in front of the
/// whole name turns out to be a tag of its own.
void Typist::endRenaming(const QTextCursor &cursor)
{
    const std::optional<NamePair> names = std::exchange(m_renamed, std::nullopt);
    const int caret = m_buffer.selectionOf(cursor).start;
    if (names && (names->start.isEmpty()
                      ? caret == names->start.start
                      : names->start.contains(caret) && caret > names->start.start &&
                            textIn(m_buffer.text(), Range{caret, names->start.end}) == viewOf(names->original))) {
        QTextCursor end = m_buffer.cursorFor(names->end);
        m_buffer.insertTyped(end, names->original);
    }
}

void Typist::expect(const QString &text, int caret)
{
    m_completed = text;
    m_completedAt = caret;
    m_retyped = 0;
}

bool Typist::deletePair(QTextCursor &cursor)
{
    const Text text = viewOf(m_buffer.text());
    const int caret = m_buffer.selectionOf(cursor).start;
    const auto at = static_cast<size_t>(caret);
    const bool isPair = caret > 0 && !cursor.hasSelection() && std::ranges::contains(m_closers, caret) &&
                        (closerOf(unitAt(text, at - 1)) == unitAt(text, at) || text.substr(at - 1, 2) == u"  ");
    if (isPair) {
        apply({{{{caret - 1, caret + 1}, {}}}, {caret - 1, caret - 1}}, cursor);
    }
    return isPair;
}

void Typist::apply(const TypingAid &aid, QTextCursor &cursor)
{
    if (!aid.edits.empty()) {
        cursor.beginEditBlock();
        m_buffer.document()->appendUndoItem(new UndoBarrier);
        m_buffer.apply(aid.edits);
        cursor.endEditBlock();
    }
    cursor = m_buffer.cursorFor(aid.selection);
    std::erase_if(m_closers, [&](int at) { return at < aid.selection.start; });
    m_closers.insert(m_closers.end(), aid.closers.begin(), aid.closers.end());
    expect(aid.completed, aid.selection.start);
}

std::optional<Typist::NamePair> Typist::namesAround(Range selection)
{
    if (m_renamed && m_renamed->start.covers(selection)) {
        return m_renamed;
    }
    const Text text = viewOf(m_buffer.text());
    int start = selection.start;
    while (start > 0 && isTagNamePart(text[static_cast<size_t>(start - 1)])) {
        --start;
    }
    const Range name{start, static_cast<int>(skipWhile(text, static_cast<size_t>(start), isTagNamePart))};
    if (unitAt(text, static_cast<size_t>(start - 1)) != u'<' || !name.covers(selection)) {
        return std::nullopt;
    }
    Surroundings around(text, name.end, kind(), &m_bookmark);
    const std::optional<MarkupPiece> tag = MarkupScanner(text, start - 1).next();
    if (around.place != Surroundings::Place::StartTag || !tag || !tag->isFinished) {
        return std::nullopt;
    }
    // A new element has no end tag yet, and must not take that of its parent.
    around.open.push_back(*tag);
    const std::optional<MarkupPiece> end =
        isClosedLater(text, tag->range.end, around.open) ? endTagFor(text, start - 1) : std::nullopt;
    return end ? std::optional(NamePair{name, end->nameRange(), toQString(end->name)}) : std::nullopt;
}

void Typist::keepTagsAlike(const QKeyEvent &event, const QTextCursor &cursor, const std::function<void()> &press)
{
    // Only what is deleted of the name counts, and not the `>` after it.
    const auto isInName = [&](int offset) {
        return cursor.hasSelection() ||
               isTagNamePart(m_buffer.document()->characterAt(cursor.position() + offset).unicode());
    };
    const bool deletes = (event.key() == Qt::Key_Backspace && isInName(-1)) ||
                         (event.key() == Qt::Key_Delete && isInName(0)) || event.matches(QKeySequence::Cut);
    if (deletes || (isTyping(event) && isTagNamePart(event.text().front().unicode()))) {
        keepTagsAlike(cursor, press);
        return;
    }
    if (event.key() == Qt::Key_Backspace || event.key() == Qt::Key_Delete) {
        endRenaming(cursor);
    }
    press();
}

void Typist::keepTagsAlike(QTextCursor cursor, const std::function<void()> &edit)
{
    const std::optional<NamePair> names = namesAround(m_buffer.selectionOf(cursor));
    if (!names) {
        edit();
        return;
    }
    const qsizetype sizeBefore = m_buffer.text().size();
    const QString oldName = toQString(textIn(m_buffer.text(), names->end));
    // Like any other word, a new name is one step of undo.
    const bool continues = m_renamed && m_renamed->start == names->start && m_buffer.document()->isModified();
    continues ? cursor.joinPreviousEditBlock() : cursor.beginEditBlock();
    m_buffer.document()->appendUndoItem(new UndoBarrier);
    edit();
    cursor.endEditBlock();

    const Text text = viewOf(m_buffer.text());
    const auto start = static_cast<size_t>(names->start.start);
    const auto shift = static_cast<int>(m_buffer.text().size() - sizeBefore);
    const Range end{names->end.start + shift, names->end.end + shift};
    if (unitAt(text, start - 1) != u'<' || end.start < names->start.start + 2 ||
        textIn(text, Range{end.start - 2, end.end}) != viewOf("</" + oldName)) {
        return;
    }
    const QString name = toQString(text.substr(start, skipWhile(text, start, isTagNamePart) - start));
    // As a change of its own, or Qt would lay out all the lines between the two.
    if (name != oldName) {
        QTextCursor other = m_buffer.cursorFor(end);
        other.joinPreviousEditBlock();
        m_buffer.insertTyped(other, name);
        other.endEditBlock();
    }
    const auto length = static_cast<int>(name.size());
    m_renamed = {{names->start.start, names->start.start + length}, {end.start, end.start + length}, names->original};
}

void Typist::toggleComment(const QTextCursor &cursor)
{
    m_buffer.apply(vuescope::toggleComment(m_buffer.text(), kind(), m_buffer.selectionOf(cursor)));
}

} // namespace vuescope
