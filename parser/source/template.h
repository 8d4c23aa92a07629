#pragma once

#include "parser/text/entities.h"
#include "parser/text/range.h"

#include <vector>

namespace vuescope {

/// The text that Vue's compiler is handed, and the way back from it to the file.
class Template {
public:
    enum class Host : uint8_t { File, ComponentBlock, Script, BrowserMarkup };

    /// A file that is nothing but a template.
    explicit Template(const QString &file);
    /// The content of a component's block, de-indented as a build does it.
    static Template inComponent(const QString &file, Range content);
    /// A stretch of a page, with line endings as the browser hands them over.
    static Template inPage(const QString &file, Range content, Host host, const QString &selector);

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
    /// What names this template in a page, such as `#app`. Empty elsewhere.
    const QString &selector() const { return m_selector; }

    Range toFile(Span span) const;
    /// Like toFile, but takes in the removed characters on both sides, so that neighbours leave no gap.
    Range toFileWithMargins(Span span) const;
    /// The offset of the first character that stands at `position` in the file, or after it.
    int offsetAt(int position) const;

private:
    /// From `offset` in the untrimmed text on, characters stand in the file from `position` on.
    struct Anchor {
        int offset;
        int position;
    };

    Template(QString file, Range content, Host host);
    void setText(Text untrimmed);
    void rewriteLines(size_t indent);
    int positionOf(int offset) const;
    int positionAfter(int offset) const;

    QString m_file;
    QString m_rewritten;
    QString m_selector;
    Text m_text;
    Span m_untrimmed;
    Range m_range;
    Host m_host;
    std::vector<Anchor> m_anchors;
};

/// Finds where the pieces of a decoded or condensed value stand in the template.
class ValueLocator {
public:
    /// `value` was made from the template's text at `raw`, by decoding `entities` and perhaps condensing.
    ValueLocator(const Template &source, Text value, Span raw, EntitySet entities);
    /// The place of `piece` if it is a view into the value, and otherwise that of the whole value.
    Span locate(Text piece) const;

private:
    Text m_value;
    Span m_raw;
    /// For each unit of the value and for its end, the index in the raw text. Empty where the two are the same.
    std::vector<int> m_origins;
};

} // namespace vuescope
