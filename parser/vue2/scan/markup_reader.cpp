#include "parser/vue2/scan/markup_reader.h"

#include "parser/vue2/scan/scanner.h"

namespace vuescope::vue2 {
namespace {

using Reading = Dialect::Reading;

class MarkupReader final : public ScanHandler {
public:
    MarkupReader(Markup &markup, Reading reading) : m_markup(markup), m_reading(reading) {}

    void start(const StartTag &tag) override
    {
        if (m_reading != Reading::WholePage && m_innermost >= 0) {
            m_skipped += tag.unary ? 0 : 1;
            return;
        }
        m_markup.add({.tag = tag.name,
                      .span = tag.span,
                      .startTag = tag.span,
                      .content = {tag.span.end, tag.span.end},
                      .parent = m_innermost,
                      .isSelfClosed = tag.unary},
                     tag.attributes);
        m_innermost = tag.unary ? m_innermost : static_cast<int>(m_markup.elements.size()) - 1;
    }

    void end(const EndTag &tag) override
    {
        if (m_skipped > 0) {
            --m_skipped;
            return;
        }
        WrittenElement &element = m_markup.elements[static_cast<size_t>(m_innermost)];
        // A block ends where Vue says that it does.
        element.content.end = m_reading == Reading::Blocks ? tag.span.start : tag.contentEnd;
        element.span.end = tag.elementEnd;
        element.lacksEndTag = tag.span.isEmpty();
        m_innermost = element.parent;
    }

    void chars(const Chars &chars) override
    {
        if (m_reading == Reading::WholePage && !chars.blank) {
            m_markup.texts.push_back({chars.text, m_innermost});
        }
    }

    void doctype() override { m_markup.hasDoctype = true; }

private:
    Markup &m_markup;
    Reading m_reading;
    int m_innermost = -1;
    /// Open elements that are too deep to be listed.
    int m_skipped = 0;
};

} // namespace

Markup scanMarkup(Text file, Reading reading)
{
    Markup markup;
    markup.arena = std::make_unique<Arena>();
    MarkupReader reader(markup, reading);
    scan(file, {.knowsHtml = reading != Reading::Blocks}, *markup.arena, reader);
    return markup;
}

} // namespace vuescope::vue2
