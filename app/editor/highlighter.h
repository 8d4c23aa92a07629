#pragma once

#include "app/jobs/after_paint.h"
#include "parser/source/analyzed_file.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>

#include <QTextBlock>
#include <QTextLayout>
#include <QTimer>

namespace vuescope {

/// Those in resources/syntax, which include KSyntaxHighlighting's own for scripts and styles.
KSyntaxHighlighting::Definition syntaxFor(const FileSettings &settings);

/// Colours the lines on screen, and reads only as far as those. QSyntaxHighlighter reads a whole file when it
/// opens, and again when a key such as a quote changes the meaning of the rest.
class Highlighter : public QObject, private KSyntaxHighlighting::AbstractHighlighter {
public:
    Highlighter(QTextDocument *document, QObject *parent);

    void readAs(const FileSettings &settings);
    void showLines(int first, int count);
    /// After a change of theme, or of what is folded.
    void recolour();

private:
    class LineState;

    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override;
    void onContentsChange(int position, int added);
    void catchUp();
    /// Reads the block if it, or the state in which it starts, has changed. Returns the state in which it ends.
    KSyntaxHighlighting::State read(QTextBlock &block, const KSyntaxHighlighting::State &start, bool onScreen);

    QTextDocument *m_document;
    /// The blocks before this one have the right state.
    int m_firstUnsure = 0;
    int m_firstShown = 0;
    int m_shownCount = 0;
    int m_theme;
    QList<QTextLayout::FormatRange> m_formats;
    QTimer m_nextSlice;
    AfterPaint m_rest;
};

} // namespace vuescope
