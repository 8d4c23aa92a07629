#include "app/editor/highlighter.h"

#include "app/widgets/colors.h"

#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

#include <QDeadlineTimer>

namespace vuescope {
namespace {

using KSyntaxHighlighting::State;

/// Longer lines are minified code, which is left plain.
constexpr int longestColouredLine = 5000;
constexpr std::chrono::milliseconds sliceTime(2);

std::optional<QColor> colorOf(KSyntaxHighlighting::Theme::TextStyle style)
{
    using enum KSyntaxHighlighting::Theme::TextStyle;
    switch (style) {
    case DataType: return colors().tag;
    case Attribute:
    case BuiltIn:
    case Others: return colors().attribute;
    case Preprocessor:
    case Function: return colors().directive;
    case Variable:
    case Extension: return colors().expression;
    case String:
    case VerbatimString:
    case SpecialString:
    case Char: return colors().string;
    case Keyword:
    case ControlFlow:
    case Import: return colors().keyword;
    case DecVal:
    case BaseN:
    case Float:
    case Constant:
    case SpecialChar: return colors().number;
    case Comment:
    case Documentation:
    case Annotation:
    case CommentVar: return colors().faint;
    default: return std::nullopt;
    }
}

int currentTheme() { return isDarkPalette() ? 2 : 1; }

} // namespace

KSyntaxHighlighting::Definition syntaxFor(const FileSettings &settings)
{
    static const KSyntaxHighlighting::Repository repository;
    if (settings.kind == FileKind::Script) {
        return repository.definitionForName(settings.language.contains(u"ts") ? "TypeScript" : "JavaScript");
    }
    return repository.definitionForName(settings.kind == FileKind::Pug ? "Vuescope Pug" : "Vuescope Vue");
}

class Highlighter::LineState : public QTextBlockUserData {
public:
    State start;
    State end;
    bool edited = true;
    /// The theme in which the block is coloured, or 0.
    int theme = 0;

    static LineState &of(QTextBlock &block)
    {
        if (block.userData() == nullptr) {
            block.setUserData(new LineState);
        }
        return *static_cast<LineState *>(block.userData());
    }
};

Highlighter::Highlighter(QTextDocument *document, QObject *parent)
    : QObject(parent), m_document(document), m_theme(currentTheme()), m_rest([this] { catchUp(); })
{
    AbstractHighlighter::setDefinition(syntaxFor({}));
    m_nextSlice.setSingleShot(true);
    // Not 0, so that results and keys get their turn between slices.
    m_nextSlice.setInterval(1);
    connect(&m_nextSlice, &QTimer::timeout, this, &Highlighter::catchUp);
    connect(document, &QTextDocument::contentsChange, this,
            [this](int position, int, int added) { onContentsChange(position, added); });
}

void Highlighter::readAs(const FileSettings &settings)
{
    if (const KSyntaxHighlighting::Definition syntax = syntaxFor(settings); syntax != definition()) {
        AbstractHighlighter::setDefinition(syntax);
        for (QTextBlock block = m_document->begin(); block.isValid(); block = block.next()) {
            block.setUserData(nullptr);
        }
        m_firstUnsure = 0;
        catchUp();
    }
}

void Highlighter::showLines(int first, int count)
{
    if (first != m_firstShown || count != m_shownCount) {
        m_firstShown = first;
        m_shownCount = count;
        catchUp();
    }
}

void Highlighter::recolour()
{
    m_theme = currentTheme();
    catchUp();
}

void Highlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format)
{
    if (const std::optional<QColor> color = colorOf(format.textStyle())) {
        m_formats.append({offset, length, {}});
        m_formats.back().format.setForeground(*color);
    }
}

void Highlighter::onContentsChange(int position, int added)
{
    QTextBlock first = m_document->findBlock(position);
    m_firstUnsure = std::clamp(first.blockNumber(), 0, m_firstUnsure);
    for (QTextBlock block = first; block.isValid() && block.position() <= position + added; block = block.next()) {
        if (block.userData() != nullptr) {
            LineState::of(block).edited = true;
        }
    }
    // The edited line is painted with the key. What it means for the lines below can wait for that.
    if (first.userData() != nullptr) {
        read(first, State(LineState::of(first).start), true);
    }
    m_rest.request();
}

State Highlighter::read(QTextBlock &block, const State &start, bool onScreen)
{
    LineState &line = LineState::of(block);
    if (!line.edited && line.start == start && (!onScreen || line.theme == m_theme)) {
        return line.end;
    }
    m_formats.clear();
    line.end = block.length() <= longestColouredLine ? highlightLine(block.text(), start) : start;
    line.start = start;
    line.edited = false;
    line.theme = onScreen ? m_theme : 0;
    // Without its cache, a line is shaped anew for each question about a place in it.
    if (block.length() > longestColouredLine) {
        block.layout()->setCacheEnabled(true);
    }
    if (onScreen && block.layout()->formats() != m_formats) {
        block.layout()->setFormats(m_formats);
        m_document->markContentsDirty(block.position(), block.length());
    }
    return line.end;
}

void Highlighter::catchUp()
{
    const auto stateBefore = [](const QTextBlock &block) {
        QTextBlock previous = block.previous();
        return previous.isValid() ? LineState::of(previous).end : State();
    };
    const QDeadlineTimer deadline(sliceTime, Qt::PreciseTimer);
    m_firstUnsure = std::min(m_firstUnsure, m_document->blockCount() - 1);
    QTextBlock block = m_document->findBlockByNumber(std::min(m_firstUnsure, m_firstShown));
    State state = stateBefore(block);
    for (; m_firstUnsure < m_firstShown && block.isValid() && !deadline.hasExpired();
         ++m_firstUnsure, block = block.next()) {
        state = read(block, state, false);
    }
    const bool caughtUp = m_firstUnsure >= m_firstShown || !block.isValid();
    if (!caughtUp) {
        // Until the lines above are read, the screen is coloured from a guess: the state that it had, or the latest
        // known.
        m_nextSlice.start();
        block = m_document->findBlockByNumber(m_firstShown);
        state = block.userData() != nullptr ? LineState::of(block).start : state;
    }
    int end = m_firstShown;
    for (int shown = 0; shown < m_shownCount && block.isValid(); ++end, block = block.next()) {
        state = read(block, state, block.isVisible());
        shown += int{block.isVisible()};
    }
    if (caughtUp) {
        m_firstUnsure = std::max(m_firstUnsure, end);
    }
}

} // namespace vuescope
