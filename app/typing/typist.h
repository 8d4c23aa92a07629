#pragma once

#include "app/document/document.h"
#include "app/typing/closing.h"

class QKeyEvent;

namespace vuescope {

/// Gives the keys that are typed into a document their aids. Each is one step of undo with its key.
class Typist : public QObject {
public:
    Typist(Document &document, QObject *parent);

    /// Returns false where it leaves the key to the editor.
    bool take(const QKeyEvent &event, QTextCursor &cursor);
    /// Calls `press`, which handles the key. Where that renames a start tag, the end tag follows.
    void keepTagsAlike(const QKeyEvent &event, const QTextCursor &cursor, const std::function<void()> &press);
    /// The same for any other edit at the cursor.
    void keepTagsAlike(QTextCursor cursor, const std::function<void()> &edit);
    /// `text` has just been completed before `caret`, and may be typed all the same.
    void expect(const QString &text, int caret);
    void toggleComment(const QTextCursor &cursor);
    FileKind kind() const;

private:
    /// The names of an element's two tags.
    struct NamePair {
        Range start;
        Range end;
        /// What both were at first.
        QString original;
    };

    void follow(const TextChange &change);
    bool takeIndentKey(int key, QTextCursor &cursor);
    bool takeCharacter(char16_t key, QTextCursor &cursor);
    bool takeCompleted(char16_t key, QTextCursor &cursor);
    void endRenaming(const QTextCursor &cursor);
    bool deletePair(QTextCursor &cursor);
    void apply(const TypingAid &aid, QTextCursor &cursor);
    std::optional<NamePair> namesAround(Range selection);

    Document &m_document;
    TextBuffer &m_buffer;
    Bookmark m_bookmark;
    std::vector<int> m_closers;
    /// What the last key completed, where that left the caret, and how much of it has been typed since.
    QString m_completed;
    int m_completedAt = 0;
    int m_retyped = 0;
    /// It lasts while only the name is edited, which may pass through `br` or be empty.
    std::optional<NamePair> m_renamed;
    /// Kept, since a Tab in the line that shows it would change it.
    QString m_indentLevel;
};

} // namespace vuescope
