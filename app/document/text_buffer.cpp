#include "app/document/text_buffer.h"

#include "app/document/line_edits.h"

#include <QPlainTextDocumentLayout>
#include <QTextBlock>

namespace vuescope {
namespace {

constexpr int endingProperty = QTextFormat::UserProperty;
constexpr int runProperty = QTextFormat::UserProperty + 1;

/// Inserts a text without line endings that need a note, with a mark for most of each long run of data.
void insertShortened(QTextCursor &cursor, QStringView text)
{
    constexpr qsizetype longestWhole = 10'000;
    constexpr qsizetype shownStart = 48;
    constexpr qsizetype shownEnd = 8;
    const auto isData = [](char16_t c) {
        return c >= u' ' && c <= u'~' && !isQuote(c) && c != u'<' && c != u'>' && c != u'{' && c != u'}';
    };
    const Text units(text.utf16(), static_cast<size_t>(text.size()));
    qsizetype inserted = 0;
    for (qsizetype start = 0; start + longestWhole < text.size();) {
        const auto end = static_cast<qsizetype>(skipWhile(units, static_cast<size_t>(start), isData));
        if (end - start > longestWhole) {
            QTextCharFormat noted;
            noted.setProperty(runProperty, text.first(end - shownEnd).sliced(start + shownStart).toString());
            cursor.insertText(text.first(start + shownStart).sliced(inserted).toString(), QTextCharFormat());
            cursor.insertText(TextBuffer::runMark, noted);
            inserted = end - shownEnd;
        }
        start = end + 1;
    }
    cursor.insertText(text.sliced(inserted).toString(), QTextCharFormat());
}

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
    int position = withWideSeparators(documentPosition);
    for (const Run &run : m_runs) {
        position += run.position < documentPosition ? run.extra : 0;
    }
    return position;
}

int TextBuffer::withWideSeparators(int documentPosition) const
{
    return documentPosition +
           static_cast<int>(std::ranges::lower_bound(m_wideSeparators, documentPosition) - m_wideSeparators.begin());
}

int TextBuffer::toDocument(int filePosition) const
{
    for (const Run &run : m_runs) {
        filePosition -= std::clamp(filePosition - withWideSeparators(run.position), 0, run.extra);
    }
    const auto before = std::ranges::partition_point(m_wideSeparators, [&](const int &separator) {
        return separator + (&separator - m_wideSeparators.data()) < filePosition;
    });
    return std::clamp(filePosition - static_cast<int>(before - m_wideSeparators.begin()), 0, m_documentLength);
}

Range TextBuffer::rangeOf(const QTextBlock &line) const
{
    return {toFile(line.position()), toFile(line.position() + line.length())};
}

std::vector<Range> TextBuffer::shortenedRuns() const
{
    std::vector<Range> ranges;
    for (int extra = 0; const Run &run : m_runs) {
        const int start = withWideSeparators(run.position) + std::exchange(extra, extra + run.extra);
        ranges.push_back({start, start + run.extra + 1});
    }
    return ranges;
}

Range TextBuffer::widenedToRuns(Range range) const
{
    for (const Range run : shortenedRuns()) {
        range = {run.contains(range.start) ? run.start : range.start,
                 run.contains(range.end - 1) ? run.end : range.end};
    }
    return range;
}

void TextBuffer::showInFull(Range run)
{
    const bool wasModified = m_document.isModified();
    cursorFor(run).insertText(toQString(textIn(m_text, run)), QTextCharFormat());
    m_document.setModified(wasModified);
}

QTextCursor TextBuffer::cursorFor(Range range)
{
    range = range.isEmpty() ? range : widenedToRuns(range);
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
            insertShortened(cursor, QStringView(text).mid(inserted, at - inserted));
            cursor.insertBlock(QTextBlockFormat(), noted);
            inserted = at + ending.size();
        }
        at += ending.size() - 1;
    }
    insertShortened(cursor, QStringView(text).mid(inserted));
    cursor.endEditBlock();
}

void TextBuffer::insertTyped(QTextCursor &cursor, QString text)
{
    insertExactly(cursor, text.replace("\r\n", "\n").replace(u'\r', u'\n').replace(u'\n', lineEnding()));
}

void TextBuffer::apply(const std::vector<Edit> &edits)
{
    const auto cutsUnit = [this](int position) { return toFile(toDocument(position)) != position; };
    if (std::ranges::any_of(edits,
                            [&](const Edit &edit) { return cutsUnit(edit.range.start) || cutsUnit(edit.range.end); })) {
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
    // Line by line, so that the caret, folds and breakpoints between two changes keep their places.
    constexpr size_t mostEdits = 1000;
    const std::vector<Edit> edits = lineEditsBetween(m_text, text);
    edits.size() > 1 && edits.size() <= mostEdits ? apply(edits) : replaceAll(text);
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
        const Range old = widenedToRuns({static_cast<int>(head), static_cast<int>(before.size() - tail)});
        apply({{old, toQString(textIn(after, Range{old.start, old.end + lengthOf(after) - lengthOf(before)}))}});
    }
}

/// `shown` is what the document has at `position`.
void TextBuffer::appendExactly(int position, QStringView shown, QString &exact, std::vector<Run> &runs)
{
    qsizetype copied = 0;
    for (qsizetype at = shown.indexOf(runMark); at >= 0; at = shown.indexOf(runMark, at + 1)) {
        QTextCursor after(&m_document);
        after.setPosition(position + static_cast<int>(at) + 1);
        if (const QString run = after.charFormat().stringProperty(runProperty); !run.isEmpty()) {
            exact.append(shown.first(at).sliced(std::exchange(copied, at + 1))).append(run);
            runs.push_back({after.position() - 1, static_cast<int>(run.size()) - 1});
        }
    }
    exact += shown.sliced(copied);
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
    std::vector<Run> runs;
    const int end = position + added;
    for (QTextBlock block = m_document.findBlock(position); block.isValid() && block.position() < end;
         block = block.next()) {
        const int start = block.position();
        const int separator = start + block.length() - 1;
        appendExactly(std::max(start, position),
                      QStringView(block.text()).left(end - start).mid(std::max(0, position - start)), exact, runs);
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
    const auto laterRun = m_runs.erase(std::ranges::lower_bound(m_runs, position, {}, &Run::position),
                                       std::ranges::lower_bound(m_runs, position + removed, {}, &Run::position));
    std::for_each(laterRun, m_runs.end(), [&](Run &run) { run.position += added - removed; });
    m_runs.insert(laterRun, runs.begin(), runs.end());
    // An input method's uncommitted text is reported as a change that changes nothing.
    if (QStringView(m_text).mid(change.position, change.removed) != exact) {
        m_text.replace(change.position, change.removed, exact);
        Q_EMIT changed(change);
        m_unshare.request();
    }
}

} // namespace vuescope
