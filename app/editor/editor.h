#pragma once

#include "app/document/document.h"
#include "app/widgets/findable.h"
#include "parser/text/line_index.h"

#include <QPlainTextEdit>
#include <QTextBlock>

namespace vuescope {

class Gutter;
class Highlighter;
class Typist;

/// The text of one document, with layers of marks. It knows nothing of analyses.
class Editor : public QPlainTextEdit, public Findable {
    Q_OBJECT

public:
    /// From the bottom up. The last four are in the reverse order of Severity, so the gravest is on top.
    enum class Layer : uint8_t {
        Consumed,
        Remaining,
        Node,
        /// Those of the name at the caret.
        Uses,
        Declaration,
        Hover,
        Matches,
        Found,
        Step,
        /// What the groups of the step's pattern capture.
        Groups,
        Migration,
        Tip,
        Warning,
        Error
    };
    static Layer layerFor(Severity severity)
    {
        return static_cast<Layer>(static_cast<int>(Layer::Error) - static_cast<int>(severity));
    }

    explicit Editor(Document &document);

    Document &source() const { return m_source; }
    /// In file positions, as everywhere in this interface.
    int caret() const { return m_source.buffer().toFile(textCursor().position()); }
    Range selection() const override;
    void setCaret(int position);
    void select(Range range) override;
    /// Moves the caret there, or as near as the text allows, and takes the keyboard.
    void goTo(LineColumn place);
    /// Brings a position into view without moving the caret.
    void scrollTo(int position);
    int positionAt(QPoint point) const { return m_source.buffer().toFile(cursorForPosition(point).position()); }

    QWidget *asWidget() override { return this; }
    QString findableText() const override { return m_source.text(); }
    void watchText(QObject *receiver, const std::function<void()> &changed) override
    {
        connect(&m_source.buffer(), &TextBuffer::changed, receiver, changed);
    }
    void markFound(const std::vector<Range> &ranges) override { setLayer(Layer::Found, ranges); }
    QString lineEnding() const override { return m_source.buffer().lineEnding(); }
    void replace(const std::vector<Edit> &edits) override { m_source.buffer().apply(edits); }

    /// The ranges move with the text until they are replaced.
    void setLayer(Layer layer, std::vector<Range> ranges);
    const std::vector<Range> &layer(Layer layer) const { return m_layers[static_cast<size_t>(layer)]; }

    void toggleBreakpoint(const QTextBlock &line);
    void setZoom(int points);
    Typist &typist() const { return *m_typist; }
    /// An open fold is closed, and a closed one opened.
    void toggleFold(const QTextBlock &head);
    void unfoldAll();

    struct VisibleLine {
        QTextBlock block;
        Range range;
        int top;
        int height;
    };
    std::vector<VisibleLine> visibleLines() const;
    /// The parts of `ranges` that are in view.
    std::vector<Range> onScreen(const std::vector<Range> &ranges) const;

    /// Gives the tooltip for a stretch of the text.
    std::function<QString(Range)> explain;

Q_SIGNALS:
    void zoomRequested(int steps);
    /// By a click with Ctrl, after the caret has moved there.
    void definitionRequested();
    void contextMenuAboutToShow(QMenu *menu);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void inputMethodEvent(QInputMethodEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    QMimeData *createMimeDataFromSelection() const override;
    bool canInsertFromMimeData(const QMimeData *mime) const override;
    void insertFromMimeData(const QMimeData *mime) override;

private:
    void placeGutter();
    void onViewChanged();
    void scheduleMarks();
    void drawMarks();
    std::vector<Range> stretchesOnScreen() const;
    void repaintLinesOf(const std::vector<Range> &ranges);
    void followCaret();
    void followChange(const TextChange &change);
    void reveal(const QTextBlock &line);

    std::optional<Range> shortenedRunAt(QPoint point) const;
    bool takeHabitKey(const QKeyEvent &event);
    void showRunsCutBy(Range range);
    void paintFoldMarks();

    Document &m_source;
    Highlighter *m_highlighter;
    Gutter *m_gutter;
    Typist *m_typist;
    std::array<std::vector<Range>, static_cast<size_t>(Layer::Error) + 1> m_layers;
    bool m_marksScheduled = false;
    int m_caretLine = -1;
};

} // namespace vuescope
