#pragma once

#include "parser/text/derived_text.h"
#include "parser/text/range.h"

#include <vector>

namespace vuescope {

/// The text that Vue's compiler is handed, and the way back from it to the file.
class Template {
public:
    /// `Script` is the content of a `<script>` element, and `String` a string in JavaScript.
    enum class Host : uint8_t { File, ComponentBlock, Script, BrowserMarkup, String };

    /// A file that is nothing but a template.
    explicit Template(const QString &file);
    /// The content of a component's block, de-indented as a build does it.
    static Template inComponent(const QString &file, Range content);
    /// The content of a component's block, untouched, as Vue 3 reads it.
    static Template asWritten(const QString &file, Range content);
    /// The content of a component's block, less `indent` units at the start of each line.
    static Template withoutIndent(const QString &file, Range content, size_t indent);
    /// A stretch of a page, with line endings as the browser hands them over.
    static Template inPage(const QString &file, Range content, Host host, const QString &selector);

    /// A text that was made from the file's `content` in any other way. It takes what `derived` has.
    static Template derived(const QString &file, Range content, Host host, DerivedText &derived,
                            const QString &selector = {});

    /// The same place in the file with another text, which was made from this one's untrimmed text.
    Template rewritten(DerivedText &derived) const;
    void markAsPug() { m_isPug = true; }
    /// Undoes the trimming.
    void keepEdges();
    /// The template was found in a copy of `file` in which some units were overwritten.
    void unmask(const QString &file) { m_masked = std::exchange(m_file, file); }

    /// Trimmed. A Span counts from its start.
    Text text() const { return m_text; }
    Text text(Span span) const { return textIn(m_text, span); }
    /// The text with the white space that was trimmed, so it may start below zero.
    Span untrimmed() const { return m_untrimmed; }
    Span spanOf(Text view) const
    {
        return {static_cast<int>(view.data() - m_text.data()), static_cast<int>(endOf(view) - m_text.data())};
    }

    const QString &file() const { return m_file; }
    Range range() const { return m_range; }
    Host host() const { return m_host; }
    bool isPug() const { return m_isPug; }
    /// Whether the compiler is handed the whole file, and finds this text in it.
    bool isReadInPlace() const { return m_isReadInPlace; }
    /// Whether the text is in the file as it is, apart from indentation and line endings.
    bool isVerbatim() const { return m_isVerbatim && m_masked.isEmpty(); }
    /// Whether offsets differ from positions in the file only by where the text starts.
    bool isSlice() const { return m_isVerbatim && m_origins.isEmpty(); }
    bool hasMaskedText(Range range) const
    {
        return !m_masked.isEmpty() && textIn(m_masked, range) != textIn(m_file, range);
    }
    /// The string that holds all of `range`, or null.
    const Quoting *quotingAround(Range range) const;
    /// What names this template in a page, such as `#app`, or in a script. Empty elsewhere.
    const QString &selector() const { return m_selector; }

    Range toFile(Span span) const;
    /// Like toFile, but takes in the removed characters on both sides, so that neighbours leave no gap.
    Range toFileWithMargins(Span span) const;
    /// The offset of the first character that stands at `position` in the file, or after it.
    int offsetAt(int position) const;

private:
    Template(QString file, Range content, Host host);
    void setText(Text untrimmed);
    void adopt(DerivedText &derived);
    void rewriteLines(size_t indent);
    int positionOf(int offset) const;
    int positionAfter(int offset) const;

    QString m_file;
    QString m_masked;
    QString m_rewritten;
    QString m_selector;
    Text m_text;
    Span m_untrimmed;
    Range m_range;
    Host m_host;
    bool m_isPug = false;
    bool m_isReadInPlace = false;
    bool m_isVerbatim = true;
    /// In the order of the file.
    std::vector<Quoting> m_quotings;
    /// From the untrimmed text to the file. Empty where that text is a stretch of the file.
    OffsetMap m_origins;
};

} // namespace vuescope
