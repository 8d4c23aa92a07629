#pragma once

#include "parser/vue3/scan/builder.h"
#include "parser/vue3/tree/name_index.h"

namespace vuescope::vue3 {

/// Reads markup as Vue 3's tokenizer does, but a whole construct at a time.
class Scanner {
public:
    Scanner(Context &context, Builder &builder, Text input);

    void run();

private:
    using Position = const char16_t *;

    char16_t peek(Position at) const { return at < m_end ? *at : u'\0'; }
    Text restFrom(Position at) const { return textBetween(at, m_end); }
    Span spanOf(Position from, Position to) const { return m_builder.spanOf(textBetween(from, to)); }
    Position search(Position from, Text needle) const;
    void addText(Position from, Position to, bool hasEntities);
    void reportEarlyEnd(int vueCode, Position from);

    // Content. Each reader starts at m_at, and leaves it after what it has read.
    void readText();
    void readRawText();
    /// Where the opening delimiter at `at` ends, or else the first unit that differs from it.
    Position matchDelimiter(Position at) const;
    void readInterpolation();
    bool endsRawText(Position at) const;
    void readMarkup();
    void readEndTag();
    void readDeclaration();
    void readComment();
    void readCharacterData();
    /// What stands from `content` up to the next `>` from `from` on. At the end of the input it is text instead.
    std::optional<Text> readUpToBracket(Position content, Position from);

    // A start tag.
    void readStartTag();
    bool beginRawText(Text name);
    /// False at the end of the input.
    bool readAttributes(Element &element);
    bool readAttribute(Element &element);
    void readPlainName();
    void readDirectiveName(Attribute &attribute, Element &element);
    void readArgument(Directive &directive);
    void readModifiers(Directive &directive);
    bool readValue(Attribute &attribute);
    void finishAttribute(Attribute &attribute, Element &element);
    void beginVPre(Element &element);
    void finishTag(Element &element, Position end, Position vueEnd);

    Context &m_context;
    Builder &m_builder;
    ParserState &m_state;
    Position m_at;
    Position m_end;
    /// Vue keeps only the low byte of each unit of a delimiter.
    std::u16string m_open = u"{{";
    std::u16string m_close = u"}}";
    /// The tag whose end tag ends raw text, and whether that text has entities and interpolations.
    Text m_rawTag;
    bool m_rawTextIsLive = false;
    bool m_readsRawText = false;
    bool m_startsVPre = false;
    QVarLengthArray<Attribute, 16> m_attributes;
    NameIndex m_names;
};

} // namespace vuescope::vue3
