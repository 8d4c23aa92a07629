#pragma once

#include "parser/text/range.h"

#include <optional>
#include <span>

namespace vuescope {

/// A piece of markup as its writer means it. To a compiler, a half-typed tag is only text.
struct MarkupPiece {
    /// The last three are the content of an element that holds another language.
    enum class Sort : uint8_t { StartTag, EndTag, Comment, Mustache, Script, Style, Pug };

    Sort sort = Sort::StartTag;
    Range range{};
    /// A tag's.
    Text name{};
    bool isFinished = false;
    bool isSelfClosed = false;
    /// Where a start tag stops within a value: the name of that attribute, and the position of its quote.
    Text attribute{};
    int quoteAt = -1;

    Range nameRange() const
    {
        const int start = range.start + (sort == Sort::EndTag ? 2 : 1);
        return {start, start + lengthOf(name)};
    }
    /// Whether it is a start tag that an end tag should follow.
    bool opensElement() const;
};

bool isTagNamePart(char16_t unit);

/// Reads the pieces of any text, and passes over the plain text between them.
class MarkupScanner {
public:
    explicit MarkupScanner(Text text, int from = 0) : m_text(text), m_at(static_cast<size_t>(from)) {}

    std::optional<MarkupPiece> next();

private:
    MarkupPiece readUpTo(MarkupPiece::Sort sort, size_t end, size_t closerLength);
    MarkupPiece readMustache();
    MarkupPiece readTag();
    void readAttributes(MarkupPiece &tag);

    Text m_text;
    size_t m_at;
    /// The start tag that was read last, if its content is in another language.
    std::optional<MarkupPiece> m_host;
};

/// The end tag that belongs to the start tag at a position, by counting those of its name.
std::optional<MarkupPiece> endTagFor(Text text, int startTagAt);
/// Whether the text after a position has an end tag for the innermost of the elements that are open there, and not
/// only for an outer one of the same name.
bool isClosedLater(Text text, int position, std::span<const MarkupPiece> open);

} // namespace vuescope
