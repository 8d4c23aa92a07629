#include "parser/vue2/tree/verifier.h"

namespace vuescope::vue2 {
namespace {

class Verifier {
public:
    explicit Verifier(const Tree &tree) : m_seen(static_cast<size_t>(tree.nodeCount)) {}

    void visit(const Node &node, Span bounds)
    {
        const auto id = static_cast<size_t>(node.id);
        require(node, id < m_seen.size() && !m_seen[id], "is reached twice, or has an unknown id");
        require(node, node.span.start <= node.span.end && bounds.covers(node.span), "lies outside its parent");
        if (!m_problem.isEmpty()) {
            return;
        }
        m_seen[id] = true;
        if (const Element *const element = node.asElement()) {
            visitElement(*element, bounds);
        } else {
            require(node, (node.type == NodeType::Expression) != node.asText()->tokens.empty(),
                    "has the wrong type for its tokens");
        }
    }

    const QString &problem() const { return m_problem; }

private:
    void require(const Node &node, bool holds, const char *complaint)
    {
        if (!holds && m_problem.isEmpty()) {
            m_problem = QStringLiteral("node %1 at %2 %3").arg(indexOf(node.id)).arg(node.span.start).arg(complaint);
        }
    }

    void visitElement(const Element &element, Span bounds)
    {
        for (const Attribute &attribute : element.attributes) {
            require(element, element.startTag().covers(attribute.span) && attribute.span.covers(attribute.valueSpan),
                    "has an attribute outside its start tag");
        }
        uint32_t kinds = 0;
        for (const Fact &fact : element.facts) {
            kinds |= factMask(fact.kind);
            require(element, fact.source != nullptr, "has a fact without a source");
        }
        // A plug-in may leave these two lists empty.
        kinds |= element.factKinds & factMask(FactKind::Attr, FactKind::Prop);
        require(element, kinds == element.factKinds, "has facts that differ from their mask");
        require(element,
                element.has(FactKind::If) ==
                    (!element.ifConditions.empty() && element.ifConditions[0].block == &element),
                "does not head its own conditions");

        Span content{element.startTagEnd, element.contentEnd};
        for (const ScopedSlot &slot : element.scopedSlots) {
            visit(*slot.content, content);
        }
        for (const Node *const child : element.children) {
            require(*child, child->parent == &element, "has the wrong parent");
            require(*child, !element.isStatic() || element.has(FactKind::Pre) || child->isStatic(),
                    "changes inside a static parent");
            visit(*child, content);
            content.start = child->span.end;
        }
        for (size_t i = 1; i < element.ifConditions.size(); ++i) {
            visit(*element.ifConditions[i].block, bounds);
        }
    }

    std::vector<bool> m_seen;
    QString m_problem;
};

} // namespace

QString verifyTree(const Tree &tree, const Template &source)
{
    if (!tree.state.open.empty() || tree.state.loose != nullptr) {
        return QStringLiteral("an element is still open");
    }
    Verifier verifier(tree);
    if (tree.root != nullptr) {
        verifier.visit(*tree.root, {0, lengthOf(source.text())});
    }
    return verifier.problem();
}

} // namespace vuescope::vue2
