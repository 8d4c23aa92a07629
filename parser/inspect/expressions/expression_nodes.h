#pragma once

#include "parser/inspect/expressions/name_resolver.h"
#include "parser/inspect/outline.h"

#include <QCoreApplication>

#include <deque>

namespace vuescope {

/// The JavaScript in a view as rows below its nodes: one for each attribute or interpolation, and below that its
/// syntax tree. Ids go on from the view's. Rows are made as they are asked for, so this is for one thread.
class ExpressionNodes final : public Nodes {
    Q_DECLARE_TR_FUNCTIONS(ExpressionNodes)

public:
    explicit ExpressionNodes(ViewPtr view) : m_view(std::move(view)), m_resolver(*m_view) {}

    bool owns(NodeId node) const { return node != NodeId::None && indexOf(node) >= m_view->nodeCount(); }
    /// This for its own rows, and the view for any other.
    const Nodes &treeOf(NodeId node) const { return owns(node) ? *this : static_cast<const Nodes &>(*m_view); }

    /// The rows that go below a node of the view, before its children.
    std::vector<Child> rowsBelow(NodeId templateNode) const;
    /// From those rows down to the innermost node of code at `offset`. Empty if there is none.
    NodePath pathBelow(NodeId templateNode, int offset) const;
    /// From those rows down to one of them.
    NodePath pathTo(NodeId row) const;
    /// The node of the view that a row is below.
    NodeId templateNodeOf(NodeId row) const { return rowWith(row).templateNode; }
    /// Whether the row is a node of JavaScript, and no heading for some.
    bool isSyntax(NodeId row) const { return rowWith(row).code != nullptr; }

    /// Nothing for a row that names no variable.
    std::optional<Meaning> meaningOf(NodeId row) const;
    std::optional<Occurrences> occurrencesOf(NodeId row) const;

    NodeShape shapeOf(NodeId node) const override;
    std::vector<Child> childrenOf(NodeId node) const override;
    bool hasChildren(NodeId node) const override;
    QString shortNameOf(NodeId node) const override;
    Summary summaryOf(NodeId node) const override;
    QString remarkOn(NodeId node) const override;
    void describe(NodeId node, FieldSink &sink) const override;

private:
    /// `a + b + c + …` is as deep as it is long, and whoever shows a tree goes through it by recursion.
    static constexpr int deepestRow = 200;

    /// A group of several holders, one holder, or a node of syntax.
    struct Row {
        Child link{};
        NodeId templateNode = NodeId::None;
        NodeId owner = NodeId::None;
        int depth = 0;
        Span span{};
        std::span<const CodeHolder> holders{};
        const ParsedCode *code = nullptr;
        const js::Node *syntax = nullptr;
        std::optional<std::vector<Child>> children{};
    };

    struct Below {
        std::vector<CodeHolder> holders;
        std::vector<Child> rows;
    };

    Row &rowWith(NodeId id) const { return m_rows[indexOf(id) - m_view->nodeCount()]; }
    Child add(const Row &owner, Row row) const;
    std::vector<Child> addHolders(const Row &owner, std::span<const CodeHolder> holders) const;
    std::vector<Child> addPieces(const Row &owner, const CodeHolder &holder) const;
    void addSyntaxBelow(const Row &owner, const ParsedCode &code, const js::Node &parent,
                        std::vector<Child> &rows) const;
    Summary summaryOfHolders(std::span<const CodeHolder> holders) const;

    ViewPtr m_view;
    mutable NameResolver m_resolver;
    mutable Arena m_arena;
    mutable std::deque<Row> m_rows;
    mutable std::unordered_map<NodeId, Below> m_below;
};

} // namespace vuescope
