#pragma once

#include "parser/view/view.h"

namespace vuescope {

/// A view's sections of code as one text to read, linked to its nodes. The view must outlive it.
class CodeLayout {
public:
    enum class Style : uint8_t { Raw, Indented };

    CodeLayout() = default;
    CodeLayout(const View &view, Style style);

    const QString &text() const { return m_text; }

    /// The stretches generated for a node itself.
    std::vector<CodeRange> rangesOf(NodeId node) const;
    /// The stretches generated for the attribute that is written at `span`.
    std::vector<CodeRange> rangesOfAttribute(Span span) const;
    /// The innermost link at a position in the text, or null.
    const CodeLink *linkAt(int position) const;

private:
    struct Part {
        const GeneratedFunction *function;
        /// Where its code starts in the text, and where each unit of the code is.
        int start;
        OffsetMap places;
    };

    template <typename IsWanted> std::vector<CodeRange> rangesOfLinks(IsWanted isWanted) const;

    QString m_text;
    std::vector<Part> m_parts;
};

} // namespace vuescope
