#pragma once

#include "parser/text/javascript.h"
#include "parser/view/render_code.h"
#include "parser/vue2/tree/context.h"

namespace vuescope::vue2 {

/// The text of one function as it is generated, with its links.
class CodeWriter : public TextBuilder {
public:
    using Form = CodeLink::Form;

    explicit CodeWriter(size_t expectedLength) : TextBuilder(expectedLength) { m_links.reserve(expectedLength / 24); }

    int position() const { return static_cast<int>(size()); }
    /// Links what was written since `start`.
    void linkFrom(int start, Form form, const Node &node, const Attribute *attribute = nullptr)
    {
        m_links.push_back({{start, position()},
                           node.id,
                           attribute != nullptr ? attribute->span : node.span,
                           form,
                           attribute != nullptr});
    }
    template <typename... Pieces>
    void writeLinked(Form form, const Node &node, const Attribute *attribute, const Pieces &...pieces)
    {
        const int start = position();
        (*this << ... << pieces);
        linkFrom(start, form, node, attribute);
    }

    void append(const GeneratedFunction &function);
    /// Moves what was written since `middle` in front of what was written from `first` up to there.
    void moveInFront(int first, int middle);
    GeneratedFunction finish() { return {take(), std::move(m_links)}; }

private:
    std::vector<CodeLink> m_links;
};

/// Streams a value with U+2028 and U+2029 escaped, which older engines reject inside strings.
struct SafeValue {
    Text text;
    bool quoted = false;
};
TextBuilder &operator<<(TextBuilder &out, SafeValue value);

} // namespace vuescope::vue2
