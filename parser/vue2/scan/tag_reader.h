#pragma once

#include "parser/text/search.h"
#include "parser/vue2/scan/scanner.h"

#include <optional>

namespace vuescope::vue2 {

/// Reads tag names and attributes: the part of scanning that needs no knowledge of what is open.
class TagReader {
public:
    using Position = const char16_t *;

    TagReader(Text text, const ScanOptions &options, Arena &arena)
        : m_begin(text.data()), m_end(endOf(text)), m_options(options), m_arena(arena), m_noBracketBefore(m_begin)
    {
        m_attributes.reserve(arena, 16);
    }

    bool startsName(Position at) const { return at < m_end && (isAsciiLetter(*at) || *at == u'_'); }
    /// The tag name at `at`, where startsName holds.
    Text readName(Position at) const;

    struct Result {
        StartTag tag;
        /// Whether `>` was reached. If not, the tag's span ends after its last attribute.
        bool finished = false;
    };
    /// Reads the start tag whose `<` is at `at`.
    Result readStartTag(Position at);

private:
    struct Value {
        Text text;
        /// After the closing quote.
        Position end = nullptr;
        bool mayHoldMarkup = false;
    };

    int offsetOf(Position at) const { return static_cast<int>(at - m_begin); }
    Position skipNamePart(Position at) const;
    Position skipAttributeName(Position at, bool stopsAtBracket) const;
    Position skipDynamicArgument(Position at);
    Position readAttribute(Position at, StartTag &tag);
    /// These give nothing where there is no complete value.
    std::optional<Value> readQuotedValue(Text name, Position at, char16_t quote) const;
    std::optional<Value> readOtherValue(Text name) const;
    void decodeValue(Attribute &attribute, Text tagName);

    Position m_begin;
    Position m_end;
    const ScanOptions &m_options;
    Arena &m_arena;
    ArenaList<Attribute> m_attributes;
    /// A search for the `]` of a dynamic argument has failed up to here, and is not repeated.
    Position m_noBracketBefore;
};

} // namespace vuescope::vue2
