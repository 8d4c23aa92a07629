#pragma once

#include "parser/options/options.h"
#include "parser/text/text_builder.h"
#include "parser/vue2/tree/node.h"

namespace vuescope::vue2 {

struct Interpolation {
    /// With the delimiters, and without.
    Text whole;
    Text inner;
};

/// Finds the interpolations of a text, one after the other, in linear time.
class InterpolationFinder {
public:
    InterpolationFinder(Text text, const Options &options)
        : m_text(text), m_open(options.delimiters ? viewOf(options.delimiters->open) : u"{{"sv),
          m_close(options.delimiters ? viewOf(options.delimiters->close) : u"}}"sv), m_acceptsCrLf(!options.delimiters)
    {
    }

    std::optional<Interpolation> next();

    Text openDelimiter() const { return m_open; }
    Text closeDelimiter() const { return m_close; }
    /// The first opening delimiter met that starts no interpolation. Empty if there was none.
    Text firstUnmatched() const { return m_firstUnmatched; }

private:
    size_t findForbiddenLineEnding(size_t from, size_t to) const;

    Text m_text;
    Text m_open;
    Text m_close;
    /// Vue's pattern for custom delimiters accepts LF only.
    bool m_acceptsCrLf;
    size_t m_at = 0;
    size_t m_nextClose = 0;
    Text m_firstUnmatched;
};

/// Writes Vue's `expression` field, such as `"Hi "+_s(name)`, for one token.
TextBuilder &operator<<(TextBuilder &out, const TextToken &token);
QString expressionOf(const TextNode &node);

} // namespace vuescope::vue2
