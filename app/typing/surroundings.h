#pragma once

#include "app/typing/markup_scanner.h"
#include "parser/source/file_templates.h"

namespace vuescope {

/// A place between two pieces of markup, with the elements that are open there. It spares reading a large file anew
/// for each key, and holds for as long as the text before it does.
struct Bookmark {
    int position = 0;
    std::vector<Range> openTags{};
};

/// What a caret stands in, to judge by the text before it. A key cannot wait for an analysis.
struct Surroundings {
    /// `Expression` is a directive's value or a mustache, and `Value` that of any other attribute.
    enum class Place : uint8_t { Content, Comment, StartTag, EndTag, Value, Expression, Script, Style, Pug };

    Surroundings(Text text, int caret, FileKind kind, Bookmark *bookmark = nullptr);

    bool isCode() const { return place >= Place::Expression; }

    Place place = Place::Content;
    /// The one that the caret is in, up to the caret.
    MarkupPiece piece{};
    /// The code before the caret, from where it starts.
    Text code{};
    /// That of the attribute's value, or 0.
    char16_t quote = 0;
    /// The start tags of the elements around the caret, outermost first.
    std::vector<MarkupPiece> open{};
};

/// What code leaves open at its end.
struct OpenCode {
    explicit OpenCode(Text code);

    /// Views into the code, outermost first.
    std::vector<Text> brackets;
    bool isInStringOrComment = false;
};

} // namespace vuescope
