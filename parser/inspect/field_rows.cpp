#include "parser/inspect/field_rows.h"

#include "parser/text/sentence.h"

namespace vuescope {
namespace {

constexpr size_t longestValue = 2000;

/// Depth 1 is the node's fields, depth 2 their entries. Anything deeper is folded into the entry's value.
class RowCollector final : public FieldSink {
public:
    RowCollector(const Nodes &nodes, Span nodeSpan) : m_nodes(nodes), m_nodeSpan(nodeSpan), m_origin(nodeSpan) {}

    void open(Shape shape) override
    {
        if (m_depth == 1) {
            m_entryCount = 0;
            m_isList = shape == Shape::Array;
        } else if (m_depth > 1) {
            append(shape == Shape::Object ? "{" : "[");
            m_needsComma = false;
        }
        ++m_depth;
    }

    void close(Shape shape) override
    {
        --m_depth;
        if (m_depth > 1 && !isHidden()) {
            rows.back().value += shape == Shape::Object ? u'}' : u']';
            m_needsComma = true;
        } else if (m_depth == 1 && m_role == Role::Children) {
            rows.push_back({m_field, QStringLiteral("Array(%1)").arg(m_entryCount), m_nodeSpan, false});
        }
    }

    void key(Text name) override
    {
        if (m_depth == 1) {
            m_field = toQString(name);
            m_role = Role::Ordinary;
        } else if (m_depth == 2) {
            m_entry = toQString(name);
        } else {
            append(toQString(name) + ": ");
            m_needsComma = false;
        }
    }

    void role(Role role) override { m_role = role; }
    void origin(Span span) override { m_origin = span; }

    void string(Text value) override
    {
        const QString shown = withVisibleSpace(value, longestValue);
        const bool isBare = m_depth <= 2 && m_role != Role::Pieces && !trimmed(value).empty();
        append(isBare ? shown : u'`' + shown + u'`');
        if (!isBare && !isHidden() && !rows.empty()) {
            rows.back().marksStrings = true;
        }
    }

    void literal(Text spelling) override { append(toQString(spelling)); }

    void node(NodeId node) override
    {
        m_origin = m_depth <= 2 ? m_nodes.shapeOf(node).span : m_origin;
        append(isHidden() ? QString() : m_nodes.shortNameOf(node));
    }

    void position(Text name, int offset) override { addPlace(name, QString::number(offset)); }
    void range(Text name, Range place) override
    {
        addPlace(name, QStringLiteral("[%1, %2]").arg(place.start).arg(place.end));
    }

    std::vector<FieldRow> rows;

private:
    bool isHidden() const { return m_role == Role::Children || m_role == Role::AttributeHolder; }

    /// An entry's place gets no row: it is what the entry's row links to.
    void addPlace(Text name, const QString &value)
    {
        if (m_depth == 1) {
            rows.push_back({toQString(name), value, m_nodeSpan, false});
        }
    }

    QString nameOfRow(int index) const
    {
        if (m_depth == 1) {
            return m_field;
        }
        return m_isList ? m_field + QStringLiteral("[%1]").arg(index) : m_field + u'.' + m_entry;
    }

    void append(const QString &text)
    {
        if (m_depth <= 2) {
            const Span origin = std::exchange(m_origin, m_nodeSpan);
            const int index = m_entryCount++;
            if (!isHidden()) {
                rows.push_back({nameOfRow(index), text, origin});
            }
        } else if (!isHidden()) {
            rows.back().value += (m_needsComma ? ", " : "") + text;
        }
        m_needsComma = true;
    }

    const Nodes &m_nodes;
    Span m_nodeSpan;
    Span m_origin;
    QString m_field;
    QString m_entry;
    Role m_role = Role::Ordinary;
    int m_depth = 0;
    int m_entryCount = 0;
    bool m_isList = false;
    bool m_needsComma = false;
};

} // namespace

std::vector<FieldRow> fieldRows(const Nodes &nodes, NodeId node)
{
    RowCollector collector(nodes, nodes.shapeOf(node).span);
    nodes.describe(node, collector);
    return std::move(collector.rows);
}

} // namespace vuescope
