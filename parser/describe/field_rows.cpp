#include "parser/describe/field_rows.h"

#include "parser/describe/fields.h"
#include "parser/describe/summary.h"
#include "parser/text/sentence.h"

namespace vuescope {
namespace {

constexpr size_t longestValue = 2000;

/// Depth 1 is the node's fields, depth 2 their entries. Anything deeper is folded into the entry's value.
class RowCollector final : public FieldSink {
public:
    explicit RowCollector(Span nodeSpan) : m_nodeSpan(nodeSpan), m_origin(nodeSpan) {}

    void open(Shape shape) override
    {
        if (m_depth == 1) {
            m_entryCount = 0;
            m_isList = shape == Shape::Array;
            m_folded = m_field == u"$range";
        }
        if (m_depth > 1 || (m_depth == 1 && m_folded)) {
            append(shape == Shape::Object ? "{" : "[");
            m_needsComma = false;
        }
        ++m_depth;
    }

    void close(Shape shape) override
    {
        --m_depth;
        if ((m_depth > 1 || (m_depth == 1 && m_folded)) && !isHidden()) {
            rows.back().value += shape == Shape::Object ? u'}' : u']';
            m_needsComma = true;
        } else if (m_depth == 1 && m_field == u"children") {
            rows.push_back({m_field, QStringLiteral("Array(%1)").arg(m_entryCount), m_nodeSpan});
        }
    }

    void key(Text name) override
    {
        if (m_depth <= 2) {
            (m_depth == 1 ? m_field : m_entry) = toQString(name);
        } else {
            append(toQString(name) + ": ");
            m_needsComma = false;
        }
    }

    void string(Text value) override
    {
        append(m_depth <= 2 && m_field != u"tokens" && !trimmed(value).empty()
                   ? withVisibleSpace(value, longestValue)
                   : u'`' + withVisibleSpace(value, longestValue) + u'`');
    }
    void literal(Text spelling) override { append(toQString(spelling)); }
    /// An entry's range is what its row links to.
    void position(Text name, int offset) override
    {
        if (m_depth == 1) {
            FieldSink::position(name, offset);
        }
    }

    void node(const Node &node) override
    {
        m_origin = m_depth == 2 ? node.span : m_origin;
        append(isHidden() ? QString() : shortName(node));
    }
    void origin(Span span) override { m_origin = span; }

    std::vector<FieldRow> rows;

private:
    bool isHidden() const
    {
        return m_field == u"children" ||
               std::ranges::find(attributeMapFields, viewOf(m_field)) != std::end(attributeMapFields);
    }

    void append(const QString &text)
    {
        const bool startsRow = m_depth == 1 || (m_depth == 2 && !m_folded);
        const Span origin = startsRow ? std::exchange(m_origin, m_nodeSpan) : m_origin;
        const int index = startsRow ? m_entryCount++ : 0;
        if (isHidden()) {
            return;
        }
        if (startsRow) {
            rows.push_back({m_depth == 1 ? m_field
                            : m_isList   ? m_field + QStringLiteral("[%1]").arg(index)
                                         : m_field + u'.' + m_entry,
                            text, origin});
        } else {
            rows.back().value += (m_needsComma ? ", " : "") + text;
        }
        m_needsComma = true;
    }

    Span m_nodeSpan;
    Span m_origin;
    QString m_field;
    QString m_entry;
    int m_depth = 0;
    int m_entryCount = 0;
    bool m_isList = false;
    bool m_folded = false;
    bool m_needsComma = false;
};

} // namespace

std::vector<FieldRow> fieldRows(const Node &node, const Template &source)
{
    RowCollector collector(node.span);
    describeNode(node, source, collector);
    return std::move(collector.rows);
}

} // namespace vuescope
