#pragma once

#include "parser/run/runnable_code.h"

#include <QJsonArray>
#include <QJsonObject>

namespace vuescope {

/// The vnodes of one rendering. Each has the span of the node that it was made from.
class VNodeView final : public View {
public:
    /// `listed` is what the sandbox reports, and may be anything.
    VNodeView(const View &compiled, const RunnableCode &runnable, const QJsonArray &listed);

    NodeShape shapeOf(NodeId node) const override;
    std::vector<Child> childrenOf(NodeId node) const override;
    bool hasChildren(NodeId node) const override { return !at(node).children.empty(); }
    QString shortNameOf(NodeId node) const override;
    Summary summaryOf(NodeId node) const override;
    QString remarkOn(NodeId node) const override;
    void describe(NodeId node, FieldSink &sink) const override;

    const Dialect &dialect() const override { return m_dialect; }
    NodeId root() const override { return m_vnodes.empty() ? NodeId::None : NodeId{0}; }
    size_t nodeCount() const override { return m_vnodes.size(); }

    // A vnode has no source of its own, and nothing is compiled from it.
    Markup markup() const override { return {}; }
    std::vector<AttributeFate> attributesOf(NodeId /*node*/) const override { return {}; }
    std::optional<AttributePlace> attributeAt(NodeId /*node*/, Span /*span*/) const override { return {}; }
    bool hasCode(NodeId /*node*/) const override { return false; }
    std::vector<CodeHolder> codeIn(NodeId /*node*/) const override { return {}; }
    NodeScope scopeOf(NodeId /*node*/) const override { return {}; }
    std::vector<CodeSection> codeSections() const override { return {}; }
    std::vector<Variable> variables() const override { return {}; }
    NodeId nodeAtWork() const override { return NodeId::None; }
    Diagnostics diagnosticsFor(std::optional<Release> /*projectVue*/) const override { return diagnostics; }
    Diagnostics checkCode(SyntaxChecker & /*checker*/, const Toolchain * /*toolchain*/) const override { return {}; }
    std::optional<Span> findLaterSyntax(bool /*hasErrors*/) const override { return {}; }

private:
    struct VNode {
        /// `element`, `component`, `fragment`, `text`, `comment` or `static`.
        QString kind;
        /// The tag, or the text.
        QString name;
        /// Which slot of its parent it fills, if any.
        QString slot;
        QJsonObject entry;
        Span span;
        Span head;
        int depth = 0;
        std::vector<NodeId> children{};

        bool hasTag() const { return kind == u"element" || kind == u"component" || kind == u"fragment"; }
    };

    const VNode &at(NodeId node) const { return m_vnodes[indexOf(node)]; }

    const Dialect &m_dialect;
    std::vector<VNode> m_vnodes;
};

} // namespace vuescope
