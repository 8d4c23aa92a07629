#pragma once

#include "parser/text/text_builder.h"
#include "parser/view/nodes.h"

#include <climits>
#include <functional>

namespace vuescope {

/// Writes JSON as it is produced. QJsonDocument cannot hold a deep tree, and would keep all of it in memory.
class JsonWriter final : public FieldSink {
public:
    enum class Layout : uint8_t { OneLine, Indented };
    using Drain = std::function<void(Text)>;

    /// With a `drain`, long output is handed over in pieces, and take() returns only the last.
    explicit JsonWriter(Layout layout = Layout::OneLine, Drain drain = {}) : m_layout(layout), m_drain(std::move(drain))
    {
    }

    void open(Shape shape) override;
    void close(Shape shape) override;
    void key(Text name) override;
    void string(Text value) override;
    void literal(Text spelling) override;
    /// Outside `tree`, a node is written as `{"$node": id}`.
    void node(NodeId node) override;

    /// Writes a node with all below it, or null. Past `nodeBudget` nodes, the rest are only named.
    void tree(const Nodes &nodes, NodeId root, int nodeBudget = INT_MAX);

    QString take() { return m_out.take(); }

private:
    void startValue();
    void breakLine();

    Layout m_layout;
    Drain m_drain;
    TextBuilder m_out;
    const Nodes *m_nodes = nullptr;
    int m_nodeBudget = 0;
    int m_depth = 0;
    bool m_afterKey = false;
    bool m_containerEmpty = true;
};

/// Escapes what JSON allows raw, but terminals act on or line-based readers split at. JsonWriter does so itself.
QString withUnsafeEscaped(Text json);

/// A node as indented JSON.
QString nodeAsJson(const Nodes &nodes, NodeId node, int nodeBudget = INT_MAX);

} // namespace vuescope
