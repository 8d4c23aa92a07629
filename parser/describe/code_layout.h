#pragma once

#include "parser/codegen/render_code.h"

namespace vuescope {

/// The render function and the static ones as one text to read, with the way to and from the raw code.
class CodeLayout {
public:
    enum class Style : uint8_t { Raw, Indented };

    CodeLayout() = default;
    CodeLayout(const RenderCode &code, Style style);

    const QString &text() const { return m_text; }

    /// The stretches generated for a node or, where `attribute` is given, for that attribute of it.
    std::vector<CodeRange> rangesOf(const Node &node, const Attribute *attribute) const;
    /// The innermost link at a position in the text, or null.
    const CodeLink *linkAt(int position) const;

private:
    /// From `raw` in the function's code on, characters stand in the text from `shown` on.
    struct Anchor {
        int raw;
        int shown;
    };
    struct Part {
        const GeneratedFunction *function;
        std::vector<Anchor> anchors;

        int shownAt(int raw) const;
    };
    class Indenter;

    QString m_text;
    std::vector<Part> m_parts;
};

/// What a runtime helper such as `_c` does, in the current language. Empty for any other name.
QString helperDescription(Text name);

} // namespace vuescope
