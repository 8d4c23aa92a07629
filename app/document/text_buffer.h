#pragma once

#include "app/files/text_file.h"
#include "app/jobs/after_paint.h"
#include "parser/migrate/fix/fix.h"

#include <QTextCursor>
#include <QTextDocument>

namespace vuescope {

/// A change to the file's text, in file positions.
struct TextChange {
    int position = 0;
    int removed = 0;
    int added = 0;

    /// Where the character at `old` is after the change. One that was removed ends up at the change.
    int moved(int old) const
    {
        return old < position ? old : old >= position + removed ? old + added - removed : position;
    }
};

/// Owns the file's exact text, and the QTextDocument that editors show it through.
///
/// The document turns every line ending into one separator. An ending other than the file's usual one is noted in
/// that separator's character format, where undo and redo keep it. So is most of a very long run of data, such as an
/// inline image, for which the document has one mark: Qt lays out and paints a line as a whole.
class TextBuffer : public QObject {
    Q_OBJECT

public:
    explicit TextBuffer(const QString &text, Encoding encoding = {});

    const QString &text() const { return m_text; }
    QTextDocument *document() { return &m_document; }
    const QTextDocument *document() const { return &m_document; }
    const QString &lineEnding() const { return m_form.lineEnding; }
    Encoding encoding() const { return m_form.encoding; }

    // The two kinds of position differ by one for each CRLF, and by what the marks stand for.
    int toFile(int documentPosition) const;
    int toDocument(int filePosition) const;
    /// A line with its ending.
    Range rangeOf(const QTextBlock &line) const;
    Range selectionOf(const QTextCursor &cursor) const
    {
        return {toFile(cursor.selectionStart()), toFile(cursor.selectionEnd())};
    }
    QTextCursor cursorFor(Range range);

    /// Replaces the cursor's selection. Line breaks in `text` become the file's usual ending.
    void insertTyped(QTextCursor &cursor, QString text);
    /// Makes the edits, which are in the order of the file, as one undo step.
    void apply(const std::vector<Edit> &edits);
    /// Takes over a file's text, encoding and line ending, as one undo step that leaves a common start and end alone.
    void load(const QString &text, Encoding encoding);

    /// Stands for a run. One that is typed must go through insertTyped, or it may take on the note of its neighbour.
    static constexpr QChar runMark = u'⋯';
    /// What the marks for runs of data stand for.
    std::vector<Range> shortenedRuns() const;
    /// Puts one of those into the document. The text stays the same.
    void showInFull(Range run);

Q_SIGNALS:
    void changed(const vuescope::TextChange &change);
    /// The encoding or the line ending has changed.
    void formChanged();

private:
    struct Form {
        Encoding encoding;
        /// What Enter inserts. It follows a reload, which the meaning of an unmarked separator cannot.
        QString lineEnding;

        bool operator==(const Form &) const = default;
    };
    class FormChange;

    /// A mark in the document.
    struct Run {
        int position;
        /// How many more units it is in the file.
        int extra;
    };

    int withWideSeparators(int documentPosition) const;
    Range widenedToRuns(Range range) const;
    void appendExactly(int position, QStringView shown, QString &exact, std::vector<Run> &runs);
    void replaceAll(const QString &text);
    void insertExactly(QTextCursor &cursor, const QString &text);
    void followDocument(int position, int removed, int added);

    QTextDocument m_document;
    QString m_text;
    Form m_form;
    QString m_unmarkedEnding;
    /// The document positions of the separators that stand for CRLF, ascending.
    std::vector<int> m_wideSeparators;
    std::vector<Run> m_runs;
    int m_documentLength = 0;
    /// An analysis shares the text, so the next key would have to copy it first. This copies it between keys.
    AfterPaint m_unshare{[this] { m_text.reserve(m_text.size() + 64); }};
};

} // namespace vuescope
