#include "app/editor/editor.h"

#include "app/editor/folding.h"
#include "app/editor/gutter.h"
#include "app/editor/highlighter.h"
#include "app/typing/typist.h"
#include "app/widgets/parts.h"

#include <QScrollBar>

namespace vuescope {

Editor::Editor(Document &document)
    : m_source(document), m_highlighter(new Highlighter(document.buffer().document(), this)),
      m_gutter(new Gutter(*this)), m_typist(new Typist(document, this))
{
    setObjectName("editor");
    setAccessibleName(tr("Source"));
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setDocument(document.buffer().document());
    if (document.analysis() != nullptr) {
        m_highlighter->readAs(document.analysis()->settings);
    }

    connect(this, &Editor::blockCountChanged, this, [this] {
        placeGutter();
        onViewChanged();
    });
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, &Editor::scheduleMarks);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &Editor::onViewChanged);
    connect(this, &Editor::cursorPositionChanged, this, &Editor::followCaret);
    // Select All moves the caret without saying so.
    connect(this, &Editor::selectionChanged, this, &Editor::followCaret);
    connect(&document, &Document::analyzed, this, [this] { m_highlighter->readAs(m_source.analysis()->settings); });
    connect(&document.buffer(), &TextBuffer::changed, this, &Editor::followChange);
}

void Editor::followCaret()
{
    m_source.caret = caret();
    reveal(textCursor().block());
    if (std::exchange(m_caretLine, textCursor().blockNumber()) != m_caretLine || lineWrapMode() != NoWrap) {
        m_gutter->update();
        scheduleMarks();
    }
}

void Editor::followChange(const TextChange &change)
{
    for (std::vector<Range> &ranges : m_layers) {
        for (Range &range : ranges) {
            range = {change.moved(range.start), change.moved(range.end)};
        }
    }
    // No text changes out of sight, and a fold does not outlive a change to its head.
    const QTextCursor place = m_source.buffer().cursorFor({change.position, change.position + change.added});
    QMetaObject::invokeMethod(
        this,
        [this, place] {
            for (const QTextBlock &line : {document()->findBlock(place.selectionStart()), place.block(),
                                           place.block().next(), textCursor().block()}) {
                reveal(line);
            }
        },
        Qt::QueuedConnection);
}

void Editor::reveal(const QTextBlock &line)
{
    if (line.isValid() && !line.isVisible()) {
        folding::reveal(m_source.buffer(), line);
        m_highlighter->recolour();
        onViewChanged();
    }
}

void Editor::toggleFold(const QTextBlock &head)
{
    folding::isFolded(head) ? folding::unfold(m_source.buffer(), head) : folding::fold(m_source.buffer(), head);
    if (!textCursor().block().isVisible()) {
        QTextCursor cursor(head);
        cursor.movePosition(QTextCursor::EndOfBlock);
        setTextCursor(cursor);
    }
    m_highlighter->recolour();
    onViewChanged();
}

void Editor::unfoldAll()
{
    for (QTextBlock line = document()->begin(); line.isValid(); line = line.next()) {
        reveal(line);
    }
}

Range Editor::selection() const { return m_source.buffer().selectionOf(textCursor()); }

void Editor::setCaret(int position) { select({position, position}); }

/// Or whatever is done to the range would be done to all of the run.
void Editor::showRunsCutBy(Range range)
{
    for (const Range run : m_source.buffer().shortenedRuns()) {
        if (!range.isEmpty() && run.overlaps(range) && !range.covers(run)) {
            m_source.buffer().showInFull(run);
        }
    }
}

void Editor::select(Range range)
{
    showRunsCutBy(range);
    scrollTo(range.start);
    setTextCursor(m_source.buffer().cursorFor(range));
}

void Editor::goTo(LineColumn place)
{
    const QTextBlock line = document()->findBlockByNumber(std::min(place.line, blockCount()) - 1);
    const TextBuffer &buffer = m_source.buffer();
    setCaret(std::min(buffer.toFile(line.position()) + place.column - 1,
                      buffer.toFile(line.position() + line.length() - 1)));
    setFocus();
}

void Editor::scrollTo(int position)
{
    const QTextCursor cursor = m_source.buffer().cursorFor({position, position});
    reveal(cursor.block());
    const int rows = viewport()->height() / fontMetrics().lineSpacing();
    const QTextLine wrapped = cursor.block().layout()->lineForTextPosition(cursor.positionInBlock());
    const int line = cursor.block().firstLineNumber() + (wrapped.isValid() ? wrapped.lineNumber() : 0);
    if (const int row = line - verticalScrollBar()->value(); row < 0 || row >= rows - 1) {
        verticalScrollBar()->setValue(line - rows / 3);
    }
    if (const int x = cursorRect(cursor).x(); x < 0 || x > viewport()->width() - 20) {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + x - viewport()->width() / 2);
    }
}

void Editor::toggleBreakpoint(const QTextBlock &line)
{
    if (m_source.breakpoints.removeIf([&](const QTextCursor &cursor) { return cursor.block() == line; }) == 0) {
        m_source.breakpoints << QTextCursor(line);
    }
    m_gutter->update();
}

void Editor::setZoom(int points)
{
    const QFont font = codeFont(points);
    setFont(font);
    document()->setDefaultFont(font);
    setTabStopDistance(4 * QFontMetricsF(font).horizontalAdvance(u' '));
    placeGutter();
    onViewChanged();
}

std::vector<Editor::VisibleLine> Editor::visibleLines() const
{
    std::vector<VisibleLine> lines;
    const TextBuffer &buffer = m_source.buffer();
    QTextBlock block = firstVisibleBlock();
    for (qreal top = blockBoundingGeometry(block).top() + contentOffset().y();
         block.isValid() && top < viewport()->height(); block = block.next()) {
        if (!block.isVisible()) {
            continue;
        }
        const qreal height = blockBoundingRect(block).height();
        lines.push_back({block, buffer.rangeOf(block), qRound(top), qRound(height)});
        top += height;
    }
    return lines;
}

void Editor::placeGutter()
{
    const int width = m_gutter->sizeHint().width();
    if (viewportMargins().left() != width) {
        setViewportMargins(width, 0, 0, 0);
    }
    m_gutter->setGeometry(0, 0, width, height());
}

void Editor::onViewChanged()
{
    m_highlighter->showLines(document()->findBlockByLineNumber(verticalScrollBar()->value()).blockNumber(),
                             viewport()->height() / fontMetrics().lineSpacing() + 2);
    m_gutter->update();
    scheduleMarks();
}

void Editor::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeGutter();
    onViewChanged();
}

void Editor::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        m_highlighter->recolour();
        scheduleMarks();
    }
}

} // namespace vuescope
