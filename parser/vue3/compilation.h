#pragma once

#include "parser/view/step.h"
#include "parser/view/view.h"
#include "parser/vue3/describe/node_index.h"

#include <mutex>

namespace vuescope::vue3 {

/// All that Vue 3's compiler makes of one template, and the view of it.
class Compilation final : public View {
public:
    /// Runs the stages. The template must have its edges.
    Compilation(Template from, Options with, SyntaxChecker &checker, Stage lastStage, Tracer *tracer);

    NodeShape shapeOf(NodeId node) const override;
    std::vector<Child> childrenOf(NodeId node) const override;
    bool hasChildren(NodeId node) const override;
    QString shortNameOf(NodeId node) const override;
    Summary summaryOf(NodeId node) const override;
    QString remarkOn(NodeId node) const override;
    void describe(NodeId node, FieldSink &sink) const override;

    const Dialect &dialect() const override;
    NodeId root() const override { return m_tree.root->id; }
    size_t nodeCount() const override { return static_cast<size_t>(m_tree.nodeCount); }
    Markup markup() const override;
    std::vector<AttributeFate> attributesOf(NodeId node) const override;
    std::optional<AttributePlace> attributeAt(NodeId node, Span span) const override;
    bool hasCode(NodeId node) const override;
    std::vector<CodeHolder> codeIn(NodeId node) const override;
    NodeScope scopeOf(NodeId node) const override;
    std::vector<CodeSection> codeSections() const override;
    std::vector<Variable> variables() const override;
    NodeId nodeAtWork() const override;

    Diagnostics diagnosticsFor(std::optional<Release> /*projectVue*/) const override { return diagnostics; }
    Diagnostics checkCode(SyntaxChecker &checker, const Toolchain *toolchain) const override;
    std::optional<Span> findLaterSyntax(bool /*hasErrors*/) const override { return std::nullopt; }

private:
    const NodeIndex &index() const;
    const ShownNode &shown(NodeId node) const { return index()[node]; }

    /// Owns the tree.
    Arena m_arena;
    Tree m_tree;
    /// Made when it is first needed, which for a plain compile is never.
    mutable NodeIndex m_index;
    mutable std::once_flag m_indexed;
};

} // namespace vuescope::vue3
