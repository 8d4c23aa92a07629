#include "parser/inspect/code_layout.h"

#include "parser/inspect/indenter.h"

namespace vuescope {

CodeLayout::CodeLayout(const View &view, Style style)
{
    TextBuilder out(static_cast<size_t>(view.code.render.code.size()) * (style == Style::Raw ? 1 : 2) + 64);
    for (const auto &[title, function] : view.codeSections()) {
        out << (m_parts.empty() ? u"// "sv : u"\n\n// "sv) << title << u'\n';
        Part &part = m_parts.emplace_back(Part{function, static_cast<int>(out.size()), {}});
        const Text code = viewOf(function->code);
        if (style == Style::Raw) {
            part.places.addCopy(lengthOf(code), part.start);
            out << code;
        } else {
            part.places = appendIndented(code, out);
        }
    }
    m_text = out.take();
}

template <typename IsWanted> std::vector<CodeRange> CodeLayout::rangesOfLinks(IsWanted isWanted) const
{
    std::vector<CodeRange> ranges;
    for (const Part &part : m_parts) {
        for (const CodeLink &link : part.function->links) {
            // White space at the very end has no place in the text.
            const OffsetMap::Stretch code{link.code.start, std::min(link.code.end, part.places.length())};
            if (isWanted(link) && code.start < code.end) {
                const OffsetMap::Stretch shown = part.places.originOf(code);
                ranges.push_back({shown.start, shown.end});
            }
        }
    }
    std::ranges::sort(ranges);
    return ranges;
}

std::vector<CodeRange> CodeLayout::rangesOf(NodeId node) const
{
    return rangesOfLinks([node](const CodeLink &link) { return !link.isForAttribute && link.node == node; });
}

std::vector<CodeRange> CodeLayout::rangesOfAttribute(Span span) const
{
    return rangesOfLinks([span](const CodeLink &link) { return link.isForAttribute && link.source == span; });
}

const CodeLink *CodeLayout::linkAt(int position) const
{
    const auto next = std::ranges::upper_bound(m_parts, position, {}, &Part::start);
    if (next == m_parts.begin()) {
        return nullptr;
    }
    const Part &part = *(next - 1);
    const int offset = part.places.offsetAt(position);
    const auto link = std::ranges::find_if(part.function->links,
                                           [offset](const CodeLink &each) { return each.code.contains(offset); });
    return link != part.function->links.end() ? &*link : nullptr;
}

} // namespace vuescope
