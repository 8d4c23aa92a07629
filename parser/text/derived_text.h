#pragma once

#include "parser/text/offset_map.h"
#include "parser/text/range.h"
#include "parser/text/text_builder.h"

namespace vuescope {

/// The inside of a JavaScript string that holds a part of a template.
struct Quoting {
    OffsetMap::Stretch inside;
    char16_t quote = u'"';
    /// What it holds was escaped as HTML on the way, as Pug does with a value.
    bool escapesMarkup = false;
};

/// Builds a text from an original, together with the way back. Each piece is a view into the original.
class DerivedText {
public:
    explicit DerivedText(Text original, size_t capacity = 0) : text(capacity), m_original(original) {}

    OffsetMap::Stretch placeOf(Text piece) const
    {
        const auto start = static_cast<int>(piece.data() - m_original.data());
        return {start, start + lengthOf(piece)};
    }

    void copy(Text piece)
    {
        text << piece;
        origins.addCopy(lengthOf(piece), placeOf(piece).start);
    }

    void respell(Text piece, Text spelling)
    {
        text << spelling;
        origins.addRespelling(lengthOf(spelling), placeOf(piece));
    }

    /// Adds what the original lacks. It stands for `piece`.
    void insert(Text addition, Text piece)
    {
        text << addition;
        origins.addInsertion(lengthOf(addition), placeOf(piece));
    }

    void insertBefore(Text addition, Text piece) { insert(addition, piece.substr(0, 0)); }
    void insertAfter(Text addition, Text piece) { insert(addition, piece.substr(piece.size())); }

    TextBuilder text;
    OffsetMap origins;
    std::vector<Quoting> quotings;

private:
    Text m_original;
};

} // namespace vuescope
