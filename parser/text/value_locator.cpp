#include "parser/text/value_locator.h"

#include "parser/text/text_builder.h"

namespace vuescope {

ValueLocator::ValueLocator(const Template &source, Text value, Span raw, EntitySet entities)
    : m_value(value), m_raw(raw)
{
    if (isViewInto(value, source.text())) {
        m_raw = source.spanOf(value);
        return;
    }
    TextBuilder decoded;
    std::vector<int> origins;
    decodeEntities(source.text(raw), entities, decoded, &origins);
    // What condensing removed is white space that has no partner in the value.
    for (size_t i = 0; i < decoded.size() && m_origins.size() < value.size(); ++i) {
        const char16_t unit = decoded.view()[i];
        const char16_t wanted = value[m_origins.size()];
        if (unit == wanted || (wanted == u' ' && isSpace(unit))) {
            m_origins.push_back(origins[i]);
        }
    }
    m_origins.resize(value.size() + 1, raw.length());
}

Span ValueLocator::locate(Text piece) const
{
    if (!isViewInto(piece, m_value)) {
        return m_raw;
    }
    const auto place = [&](const char16_t *unit) {
        const auto index = static_cast<size_t>(unit - m_value.data());
        return m_raw.start + (m_origins.empty() ? static_cast<int>(index) : m_origins[index]);
    };
    return {place(piece.data()), place(endOf(piece))};
}

} // namespace vuescope
