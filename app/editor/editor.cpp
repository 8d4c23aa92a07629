#include "app/editor/editor.h"

#include "app/editor/folding.h"
#include "app/editor/gutter.h"
#include "app/editor/highlighter.h"
#include "app/editor/squiggles.h"
#include "app/typing/typist.h"
#include "app/widgets/colors.h"
#include "app/widgets/parts.h"
#include "app/widgets/prose.h"
#include "parser/source/file_layout.h"

#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace vuescope {
namespace {

QTextCharFormat formatOf(Editor::Layer layer)
{
    using enum Editor::Layer;
    QTextCharFormat format;
    switch (layer) {
    case Consumed: format.setBackground(colors().consumed); break;
    case Groups:
        format.setBackground(QGuiApplication::palette().color(QPalette::Base));
        format.setFontUnderline(true);
        break;
    case Remaining: format.setForeground(QGuiApplication::palette().color(QPalette::PlaceholderText)); break;
    case Node: format.setBackground(colors().node); break;
    case Declaration: format.setFontUnderline(true); [[fallthrough]];
    case Uses: format.setBackground(colors().name); break;
    case Hover: format.setBackground(colors().hover); break;
    case Matches:
    case Found: format.setBackground(colors().match); break;
    case Step: format.setBackground(colors().step); break;
    default: break;
    }
    return format;
}

} // namespace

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
    const QTextBlock last = document()->findBlock(m_source.buffer().toDocument(change.position + change.added));
    if (!last.isVisible() || folding::isFolded(last)) {
        QMetaObject::invokeMethod(
            this,
            [this, place = QTextCursor(last)] {
                reveal(place.block().isVisible() ? place.block().next() : place.block());
            },
            Qt::QueuedConnection);
    }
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

void Editor::setLayer(Layer layer, std::vector<Range> ranges)
{
    std::vector<Range> &current = m_layers[static_cast<size_t>(layer)];
    if (current == ranges) {
        return;
    }
    std::swap(current, ranges);
    if (layer < Layer::Migration) {
        scheduleMarks();
    }
    if (layer >= Layer::Step) {
        repaintLinesOf(onScreen(current));
        repaintLinesOf(onScreen(ranges));
    }
}

void Editor::repaintLinesOf(const std::vector<Range> &ranges)
{
    for (const VisibleLine &line : ranges.empty() ? std::vector<VisibleLine>() : visibleLines()) {
        if (std::ranges::any_of(ranges, [&](Range range) { return range.overlaps(line.range); })) {
            viewport()->update(0, line.top, width(), line.height + 2);
            m_gutter->update(0, line.top, width(), line.height);
        }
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

void Editor::scheduleMarks()
{
    if (!std::exchange(m_marksScheduled, true)) {
        QMetaObject::invokeMethod(this, &Editor::drawMarks, Qt::QueuedConnection);
    }
}

/// One for each run of whole lines, and one for the part in view of each very long line.
std::vector<Range> Editor::stretchesOnScreen() const
{
    constexpr int longestWholeLine = 1000;
    std::vector<Range> stretches;
    for (const VisibleLine &line : visibleLines()) {
        if (line.block.length() > longestWholeLine) {
            const int y = std::max(line.top, 0) + fontMetrics().height() / 2;
            const int lastY = std::min(line.top + line.height, viewport()->height()) - fontMetrics().height() / 2;
            stretches.push_back({std::max(line.range.start, positionAt({0, y}) - 1),
                                 std::min(line.range.end, positionAt({width(), lastY}) + 1)});
        } else if (!stretches.empty() && stretches.back().end == line.range.start) {
            stretches.back().end = line.range.end;
        } else {
            stretches.push_back(line.range);
        }
    }
    return stretches;
}

std::vector<Range> Editor::onScreen(const std::vector<Range> &ranges) const
{
    std::vector<Range> shown;
    for (const Range stretch : ranges.empty() ? std::vector<Range>() : stretchesOnScreen()) {
        for (const Range range : ranges) {
            if (range.overlaps(stretch)) {
                shown.push_back({std::max(range.start, stretch.start), std::min(range.end, stretch.end)});
            }
        }
    }
    return shown;
}

/// Qt keeps a cursor for each mark and moves all of them at each key, so it is given only those on screen.
void Editor::drawMarks()
{
    m_marksScheduled = false;
    QTextEdit::ExtraSelection currentLine{textCursor(), {}};
    currentLine.cursor.clearSelection();
    currentLine.format.setBackground(colors().currentLine);
    currentLine.format.setProperty(QTextFormat::FullWidthSelection, true);
    // Under a step's mark, a second fill would only blur it.
    QList<QTextEdit::ExtraSelection> marks(layer(Layer::Step).empty() ? 1 : 0, currentLine);
    for (const Range run : onScreen(m_source.buffer().shortenedRuns())) {
        marks.append({m_source.buffer().cursorFor(run), formatOf(Layer::Uses)});
    }
    for (size_t index = 0; index < static_cast<size_t>(Layer::Migration); ++index) {
        for (const Range range : onScreen(m_layers[index])) {
            marks.append({m_source.buffer().cursorFor(range), formatOf(static_cast<Layer>(index))});
        }
    }
    setExtraSelections(marks);
}

void Editor::paintEvent(QPaintEvent *event)
{
    QPlainTextEdit::paintEvent(event);
    paintSquiggles(*this);
    paintFoldMarks();
}

void Editor::paintFoldMarks()
{
    for (const VisibleLine &line : visibleLines()) {
        if (folding::isFolded(line.block)) {
            QTextCursor end(line.block);
            end.movePosition(QTextCursor::EndOfBlock);
            const QRect mark = cursorRect(end).adjusted(6, 2, 6 + fontMetrics().horizontalAdvance("000"), -2);
            QPainter painter(viewport());
            painter.fillRect(mark, colors().node);
            painter.setPen(colors().faint);
            painter.drawText(mark, Qt::AlignCenter, "⋯");
        }
    }
}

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
