#include "app/document/text_buffer.h"

#include <QPlainTextDocumentLayout>
#include <QTextBlock>

namespace vuescope {
namespace {

constexpr int endingProperty = QTextFormat::UserProperty;

/// What QTextDocument turns into a block separator. The last two are its own marks for frames.
bool separatesBlocks(QChar c)
{
    return c == u'\n' || c == u'\r' || c == QChar::ParagraphSeparator || c == u'\uFDD0' || c == u'\uFDD1';
}

QString usualEnding(const QString &text)
{
    const qsizetype both = text.count(u"\r\n");
    const qsizetype lineFeeds = text.count(u'\n') - both;
    return both > lineFeeds ? "\r\n" : text.count(u'\r') - both > lineFeeds ? "\r" : "\n";
}

} // namespace

class TextBuffer::FormChange final : public QAbstractUndoItem {
public:
    FormChange(TextBuffer &buffer, Form other) : m_buffer(buffer), m_other(std::move(other)) {}

    void undo() override { redo(); }

    void redo() override
    {
        std::swap(m_buffer.m_form, m_other);
        // Not from within the document's undo, where its text and ours differ.
        QMetaObject::invokeMethod(&m_buffer, &TextBuffer::formChanged, Qt::QueuedConnection);
    }

private:
    TextBuffer &m_buffer;
    Form m_other;
};

TextBuffer::TextBuffer(const QString &text, Encoding encoding)
    : m_form{encoding, usualEnding(text)}, m_unmarkedEnding(m_form.lineEnding)
{
    m_document.setUndoRedoEnabled(false);
    QTextCursor cursor(&m_document);
    insertExactly(cursor, text);
    followDocument(0, 0, m_document.characterCount());
    // The document reports changes only once it has a layout.
    m_document.setDocumentLayout(new QPlainTextDocumentLayout(&m_document));
    m_document.setUndoRedoEnabled(true);
    m_document.setModified(false);
    connect(&m_document, &QTextDocument::contentsChange, this, &TextBuffer::followDocument);
}

int TextBuffer::toFile(int documentPosition) const
{
    return documentPosition +
           static_cast<int>(std::ranges::lower_bound(m_wideSeparators, documentPosition) - m_wideSeparators.begin());
}

int TextBuffer::toDocument(int filePosition) const
{
    const auto before = std::ranges::partition_point(m_wideSeparators, [&](const int &separator) {
        return separator + (&separator - m_wideSeparators.data()) < filePosition;
    });
    return std::clamp(filePosition - static_cast<int>(before - m_wideSeparators.begin()), 0, m_documentLength);
}

Range TextBuffer::rangeOf(const QTextBlock &line) const
{
    return {toFile(line.position()), toFile(line.position() + line.length())};
}

QTextCursor TextBuffer::cursorFor(Range range)
{
    QTextCursor cursor(&m_document);
    cursor.setPosition(toDocument(range.start));
    cursor.setPosition(toDocument(range.end), QTextCursor::KeepAnchor);
    return cursor;
}

void TextBuffer::insertExactly(QTextCursor &cursor, const QString &text)
{
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    qsizetype inserted = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (!separatesBlocks(text[at])) {
            continue;
        }
        const QStringView ending = QStringView(text).mid(at, QStringView(text).mid(at).startsWith(u"\r\n") ? 2 : 1);
        if (ending != m_unmarkedEnding) {
            QTextCharFormat noted;
            noted.setProperty(endingProperty, ending.toString());
            cursor.insertText(text.mid(inserted, at - inserted), QTextCharFormat());
            cursor.insertBlock(QTextBlockFormat(), noted);
            inserted = at + ending.size();
        }
        at += ending.size() - 1;
    }
    cursor.insertText(text.mid(inserted), QTextCharFormat());
    cursor.endEditBlock();
}

void TextBuffer::insertTyped(QTextCursor &cursor, QString text)
{
    insertExactly(cursor, text.replace("\r\n", "\n").replace(u'\r', u'\n').replace(u'\n', lineEnding()));
}

void TextBuffer::apply(const std::vector<Edit> &edits)
{
    const auto cutsCrLf = [this](int position) { return toFile(toDocument(position)) != position; };
    if (std::ranges::any_of(edits,
                            [&](const Edit &edit) { return cutsCrLf(edit.range.start) || cutsCrLf(edit.range.end); })) {
        replaceAll(withEdits(m_text, edits));
        return;
    }
    // Positions stay valid throughout: edits are made from the back, and the document reports them all at the end.
    QTextCursor step(&m_document);
    step.setPosition(edits.empty() ? 0 : toDocument(edits.front().range.start));
    step.beginEditBlock();
    for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
        QTextCursor cursor = cursorFor(edit->range);
        insertExactly(cursor, edit->text);
    }
    step.endEditBlock();
}

void TextBuffer::load(const QString &text, Encoding encoding)
{
    QTextCursor step(&m_document);
    step.setPosition(
        toDocument(static_cast<int>(std::ranges::mismatch(std::as_const(m_text), text).in2 - text.begin())));
    step.beginEditBlock();
    if (const Form form{encoding, usualEnding(text)}; form != m_form) {
        auto *const change = new FormChange(*this, form);
        change->redo();
        m_document.appendUndoItem(change);
    }
    replaceAll(text);
    step.endEditBlock();
}

void TextBuffer::replaceAll(const QString &text)
{
    const Text before = viewOf(m_text);
    const Text after = viewOf(text);
    auto head = static_cast<size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    // Neither a CRLF nor a surrogate pair may be cut in two.
    while (head > 0 && (before[head - 1] == u'\r' || QChar::isHighSurrogate(before[head - 1]))) {
        --head;
    }
    const Text oldRest = before.substr(head);
    const Text newRest = after.substr(head);
    auto tail = static_cast<size_t>(
        std::mismatch(oldRest.rbegin(), oldRest.rend(), newRest.rbegin(), newRest.rend()).first - oldRest.rbegin());
    if (tail > 0 && (before[before.size() - tail] == u'\n' || QChar::isLowSurrogate(before[before.size() - tail]))) {
        --tail;
    }
    if (before != after) {
        apply({{{static_cast<int>(head), static_cast<int>(before.size() - tail)},
                toQString(newRest.substr(0, newRest.size() - tail))}});
    }
}

void TextBuffer::followDocument(int position, int removed, int added)
{
    // Qt may count the document's own last separator in, so the lengths decide.
    const int length = m_document.characterCount() - 1;
    position = std::min({position, length, m_documentLength});
    added = std::min(added, length - position);
    removed = m_documentLength - length + added;
    m_documentLength = length;

    QString exact;
    std::vector<int> wide;
    const int end = position + added;
    for (QTextBlock block = m_document.findBlock(position); block.isValid() && block.position() < end;
         block = block.next()) {
        const int start = block.position();
        const int separator = start + block.length() - 1;
        exact += QStringView(block.text()).left(end - start).mid(std::max(0, position - start));
        if (separator < end) {
            const QString noted = block.next().charFormat().stringProperty(endingProperty);
            const QString &ending = noted.isEmpty() ? m_unmarkedEnding : noted;
            exact += ending;
            if (ending.size() == 2) {
                wide.push_back(separator);
            }
        }
    }

    const TextChange change{toFile(position), toFile(position + removed) - toFile(position),
                            static_cast<int>(exact.size())};
    const auto later = m_wideSeparators.erase(std::ranges::lower_bound(m_wideSeparators, position),
                                              std::ranges::lower_bound(m_wideSeparators, position + removed));
    std::for_each(later, m_wideSeparators.end(), [&](int &separator) { separator += added - removed; });
    m_wideSeparators.insert(later, wide.begin(), wide.end());
    // An input method's uncommitted text is reported as a change that changes nothing.
    if (QStringView(m_text).mid(change.position, change.removed) != exact) {
        m_text.replace(change.position, change.removed, exact);
        Q_EMIT changed(change);
        m_unshare.request();
    }
}

} // namespace vuescope
