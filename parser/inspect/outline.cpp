#include "parser/inspect/outline.h"

#include <QStringList>

#include <algorithm>
#include <climits>

namespace vuescope {
namespace {

/// An open node has no end yet.
Span reachOf(const NodeShape &shape) { return shape.isOpen ? Span{shape.span.start, INT_MAX} : shape.reach; }

bool extendPathTo(const Nodes &nodes, NodeId target, Span span, NodePath &path)
{
    for (const Child &child : nodes.childrenOf(path.empty() ? NodeId::None : path.back().node)) {
        path.push_back(child);
        if (child.node == target ||
            (reachOf(nodes.shapeOf(child.node)).covers(span) && extendPathTo(nodes, target, span, path))) {
            return true;
        }
        path.pop_back();
    }
    return false;
}

} // namespace

NodePath pathAt(const Nodes &nodes, int offset) { return pathAt(nodes, nodes.childrenOf(NodeId::None), offset); }

NodePath pathAt(const Nodes &nodes, std::vector<Child> children, int offset)
{
    NodePath path;
    NodeShape current;
    const auto leadsThere = [&](const Child &child) {
        const NodeShape shape = nodes.shapeOf(child.node);
        // Copies of one element share its place, and the first stands for them all.
        const bool repeatsOwner = !path.empty() && shape.isCopy && current.isCopy && shape.span == current.span;
        return reachOf(shape).contains(offset) && !repeatsOwner;
    };
    while (true) {
        const auto inner = std::find_if(children.rbegin(), children.rend(), leadsThere);
        if (inner == children.rend()) {
            break;
        }
        path.push_back(*inner);
        current = nodes.shapeOf(inner->node);
        children = nodes.childrenOf(inner->node);
    }
    // White space between two branches belongs to neither.
    if (!path.empty() && !current.span.contains(offset) && !current.isOpen) {
        path.pop_back();
    }
    return path;
}

NodePath pathTo(const Nodes &nodes, NodeId node)
{
    NodePath path;
    extendPathTo(nodes, node, nodes.shapeOf(node).span, path);
    return path;
}

QString accessPath(const NodePath &path)
{
    QStringList steps;
    for (const Child &child : path) {
        if (!child.field.empty()) {
            steps << child.access();
        }
    }
    return steps.join(u'.');
}

} // namespace vuescope
