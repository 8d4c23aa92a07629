#include "parser/view/json_writer.h"

#include "parser/text/javascript.h"
#include "parser/text/search.h"

namespace vuescope {
namespace {

constexpr size_t drainAbove = 1U << 16U;
/// Deeper levels are not indented further, so that the output stays linear in the size of the tree.
constexpr int deepestIndent = 60;

const char16_t *findUnsafe(const char16_t *from, const char16_t *end)
{
    return findFirst(from, end,
                     [](auto lanes) { return either(lanes.within(0x7F, 0x9F), lanes.within(0x2028, 0x2029)); });
}

} // namespace

QString withUnsafeEscaped(Text json)
{
    TextBuilder out(json.size());
    for (const char16_t *from = json.data(); from < endOf(json);) {
        const char16_t *const unsafe = findUnsafe(from, endOf(json));
        out << textBetween(from, unsafe);
        if (unsafe == endOf(json)) {
            break;
        }
        out << u"\\u"sv << QString::number(*unsafe, 16).rightJustified(4, u'0');
        from = unsafe + 1;
    }
    return out.take();
}

void JsonWriter::breakLine()
{
    if (m_layout == Layout::Indented) {
        m_out << u'\n';
        for (int level = 0; level < std::min(m_depth, deepestIndent); ++level) {
            m_out << u"  "sv;
        }
    }
}

void JsonWriter::startValue()
{
    if (m_out.size() > drainAbove && m_drain) {
        m_drain(m_out.view());
        m_out.clear();
    }
    if (!std::exchange(m_afterKey, false) && m_depth > 0) {
        m_out << (m_containerEmpty ? u""sv : u","sv);
        breakLine();
    }
    m_containerEmpty = false;
}

void JsonWriter::open(Shape shape)
{
    startValue();
    m_out << (shape == Shape::Object ? u'{' : u'[');
    m_containerEmpty = true;
    ++m_depth;
}

void JsonWriter::close(Shape shape)
{
    --m_depth;
    if (!std::exchange(m_containerEmpty, false)) {
        breakLine();
    }
    m_out << (shape == Shape::Object ? u'}' : u']');
}

void JsonWriter::key(Text name)
{
    string(name);
    m_out << (m_layout == Layout::Indented ? u": "sv : u":"sv);
    m_afterKey = true;
}

void JsonWriter::string(Text value)
{
    startValue();
    if (findUnsafe(value.data(), endOf(value)) == endOf(value)) {
        m_out << Quoted{value};
        return;
    }
    TextBuilder quoted;
    m_out << withUnsafeEscaped((quoted << Quoted{value}).view());
}

void JsonWriter::literal(Text spelling)
{
    startValue();
    m_out << spelling;
}

void JsonWriter::node(NodeId node)
{
    if (m_nodes == nullptr) {
        nest(Shape::Object, [&] { field(u"$node", static_cast<int>(node)); });
    } else if (m_nodeBudget-- > 0) {
        m_nodes->describe(node, *this);
    } else {
        string(viewOf(u'…' + m_nodes->shortNameOf(node)));
    }
}

void JsonWriter::tree(const Nodes &nodes, NodeId root, int nodeBudget)
{
    m_nodes = &nodes;
    m_nodeBudget = nodeBudget;
    if (root != NodeId::None) {
        node(root);
    } else {
        literal(u"null");
    }
}

QString nodeAsJson(const Nodes &nodes, NodeId node, int nodeBudget)
{
    JsonWriter json(JsonWriter::Layout::Indented);
    json.tree(nodes, node, nodeBudget);
    return json.take();
}

} // namespace vuescope
