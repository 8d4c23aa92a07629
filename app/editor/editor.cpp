#include "app/editor/editor.h"

#include "app/editor/gutter.h"
#include "app/editor/highlighter.h"
#include "app/editor/indentation.h"
#include "app/editor/squiggles.h"
#include "app/widgets/colors.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"

#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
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
    case Remaining: format.setForeground(QGuiApplication::palette().color(QPalette::Disabled, QPalette::Text)); break;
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
      m_gutter(new Gutter(*this))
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
    connect(this, &Editor::cursorPositionChanged, this, [this] {
        m_source.caret = caret();
        if (std::exchange(m_caretLine, textCursor().blockNumber()) != m_caretLine) {
            m_gutter->update();
            scheduleMarks();
        }
    });
    connect(&document, &Document::analyzed, this, [this] { m_highlighter->readAs(m_source.analysis()->settings); });
    connect(&document.buffer(), &TextBuffer::changed, this, [this](const TextChange &change) {
        for (std::vector<Range> &ranges : m_layers) {
            for (Range &range : ranges) {
                range = {change.moved(range.start), change.moved(range.end)};
            }
        }
    });
}

Range Editor::selection() const
{
    return {m_source.buffer().toFile(textCursor().selectionStart()),
            m_source.buffer().toFile(textCursor().selectionEnd())};
}

void Editor::setCaret(int position) { select({position, position}); }

void Editor::select(Range range)
{
    scrollTo(range.start);
    setTextCursor(m_source.buffer().cursorFor(range));
}

void Editor::goTo(LineColumn place)
{
    const QTextBlock line = document()->findBlockByNumber(std::min(place.line, blockCount()) - 1);
    setCaret(m_source.buffer().toFile(line.position() + std::min(place.column, line.length()) - 1));
    setFocus();
}

void Editor::scrollTo(int position)
{
    const QTextCursor cursor = m_source.buffer().cursorFor({position, position});
    const int rows = viewport()->height() / fontMetrics().lineSpacing();
    if (const int row = cursor.block().firstLineNumber() - verticalScrollBar()->value(); row < 0 || row >= rows - 1) {
        verticalScrollBar()->setValue(cursor.block().firstLineNumber() - rows / 3);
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
            stretches.push_back({std::max(line.range.start, positionAt({0, y}) - 1),
                                 std::min(line.range.end, positionAt({width(), y}) + 1)});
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
    QList<QTextEdit::ExtraSelection> marks{currentLine};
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
}

bool Editor::handleEditingKey(const QKeyEvent &event)
{
    if ((event.modifiers() & ~(Qt::ShiftModifier | Qt::KeypadModifier)) != 0) {
        return false;
    }
    QTextCursor cursor = textCursor();
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: insertIndentedLine(m_source.buffer(), cursor); break;
    case Qt::Key_Tab: indent(m_source.buffer(), cursor); break;
    case Qt::Key_Backtab: unindent(m_source.buffer(), cursor); break;
    default: return false;
    }
    setTextCursor(cursor);
    return true;
}

void Editor::keyPressEvent(QKeyEvent *event)
{
    if (!handleEditingKey(*event)) {
        QPlainTextEdit::keyPressEvent(event);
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
        QToolTip::showText(help->globalPos(), plainToolTip(explain({position - 1, position + 1})), this);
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
