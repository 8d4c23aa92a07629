#pragma once

#include "parser/text/text_builder.h"
#include "parser/view/render_code.h"
#include "parser/vue3/transform/piece.h"
#include "parser/vue3/tree/context.h"
#include <climits>

namespace vuescope::vue3 {

/// A literal that is written only under a condition, at no cost for a wrong guess of the processor's.
template <size_t Size> struct When {
    bool holds;
    const char16_t (&text)[Size];
};

template <size_t Size> When(bool, const char16_t (&)[Size]) -> When<Size>;

template <size_t Size> [[gnu::always_inline]] inline TextBuilder &operator<<(TextBuilder &out, When<Size> when)
{
    out.appendFirst(when.holds ? Size - 1 : 0, when.text);
    return out;
}

/// Writes pieces in Vue's layout, and notes which node or attribute each stretch comes from.
class PieceWriter {
public:
    explicit PieceWriter(Context &context);

    void write(const Piece &piece);
    void writeOrNull(const Piece *piece);
    void writeNumber(int number);
    void newLine();

    void indent()
    {
        ++m_level;
        newLine();
    }

    void outdent()
    {
        --m_level;
        newLine();
    }

    GeneratedFunction take() { return {out.take(), std::move(m_links)}; }

    TextBuilder out;
    /// Outside the render function, a call tells bundlers that it has no effects.
    bool marksPure = false;

private:
    int position() const { return static_cast<int>(out.size()); }
    void link(int start, const Node *node);
    void link(int start, const Attribute *attribute);
    /// Without a node, the step is about the end of the template.
    void step(Note note, const Node *node, Text first = {})
    {
        if (m_context.tracer != nullptr) [[unlikely]] {
            const Span span = node == nullptr                   ? Span{INT_MAX, INT_MAX}
                              : node->type == NodeType::Element ? static_cast<const Element *>(node)->startTag()
                                                                : node->span;
            m_context.step(note, span, node != nullptr ? node->id : NodeId::None, first);
        }
    }
    void openCall(Helper callee);
    void writeList(const ArenaList<Piece *> &pieces);
    void writeText(const Snippet &snippet);
    void write(const Snippet &snippet);
    void write(const Item &item);
    void writeKey(Text name);
    void write(const Object &object);
    void write(const Array &array);
    void write(const Function &function);
    void writeMemoBody(const Function &function);
    void write(const Conditional &first);
    void write(const Cache &cache);
    void write(const VNode &vnode);
    void writePatchFlags(int flags);

    Context &m_context;
    std::vector<CodeLink> m_links;
    /// The attribute whose property is being written.
    const Attribute *m_attribute = nullptr;
    size_t m_level = 0;
    size_t m_mostUnits;
};

} // namespace vuescope::vue3
