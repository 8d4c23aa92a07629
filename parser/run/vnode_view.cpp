#include "parser/run/vnode_view.h"

#include "parser/options/limits.h"
#include "parser/text/sentence.h"
#include "parser/view/json_writer.h"

#include <QCoreApplication>

namespace vuescope {
namespace {

QString onOneLine(const QJsonValue &value)
{
    JsonWriter json;
    json.json(value);
    return excerpt(viewOf(json.take()));
}

} // namespace

VNodeView::VNodeView(const View &compiled, const RunnableCode &runnable, const QJsonArray &listed)
    : View(compiled.source, compiled.options), m_dialect(compiled.dialect())
{
    const Span whole{0, lengthOf(source.text())};
    m_vnodes.reserve(static_cast<size_t>(listed.size()));
    for (const QJsonValueConstRef value : listed) {
        const QJsonObject entry = value.toObject();
        const auto parentIndex = static_cast<size_t>(entry[u"parent"].toInt(-1));
        VNode *const parent = parentIndex < m_vnodes.size() ? &m_vnodes[parentIndex] : nullptr;
        if (!m_vnodes.empty() && (parent == nullptr || parent->depth > static_cast<int>(limits::nesting) * 3)) {
            break;
        }
        const Span around = parent != nullptr ? parent->span : whole;
        const NodeId origin = runnable.nodeOfSite(entry[u"site"].toInt(-1));
        const NodeShape shape = origin != NodeId::None ? compiled.shapeOf(origin) : NodeShape();
        // One that Vue's runtime made by itself has the place of its parent.
        const bool isPlaced = origin != NodeId::None && around.covers(shape.span);
        if (parent != nullptr) {
            parent->children.push_back(static_cast<NodeId>(m_vnodes.size()));
        }
        m_vnodes.push_back({entry[u"kind"].toString(), entry[u"name"].toString(), entry[u"slot"].toString(), entry,
                            isPlaced ? shape.span : around, isPlaced ? shape.head : Span{around.start, around.start},
                            parent != nullptr ? parent->depth + 1 : 0});
    }
}

NodeShape VNodeView::shapeOf(NodeId node) const
{
    const VNode &vnode = at(node);
    return {.sort = vnode.hasTag()             ? NodeShape::Sort::Element
                    : vnode.kind == u"comment" ? NodeShape::Sort::Comment
                                               : NodeShape::Sort::Characters,
            .name = viewOf(vnode.name),
            .span = vnode.span,
            // The caret never means one that has no place of its own, unless something within it has.
            .reach = vnode.head.isEmpty() && vnode.children.empty() ? vnode.head : vnode.span,
            .head = vnode.head,
            .isRendered = true};
}

std::vector<Child> VNodeView::childrenOf(NodeId node) const
{
    if (node == NodeId::None) {
        return m_vnodes.empty() ? std::vector<Child>() : std::vector<Child>{{root()}};
    }
    std::vector<Child> children;
    children.reserve(at(node).children.size());
    for (const NodeId child : at(node).children) {
        children.push_back({.node = child, .field = u"children", .index = static_cast<int>(children.size())});
    }
    return children;
}

QString VNodeView::shortNameOf(NodeId node) const
{
    const VNode &vnode = at(node);
    return vnode.kind == u"fragment" ? vnode.name : vnode.hasTag() ? u'<' + vnode.name + u'>' : u'#' + vnode.kind;
}

Summary VNodeView::summaryOf(NodeId node) const
{
    using enum Summary::Style;
    const VNode &vnode = at(node);
    const QJsonObject fields = vnode.entry[u"fields"].toObject();
    Summary summary;
    if (!vnode.slot.isEmpty() && vnode.slot != u"default") {
        summary.pieces.push_back({u'#' + vnode.slot + u' ', Faint});
    }
    if (vnode.kind == u"comment") {
        summary.pieces.push_back({"<!--" + excerpt(viewOf(vnode.name)) + "-->", Comment});
    } else {
        summary.pieces.push_back(vnode.hasTag()
                                     ? Summary::Piece{shortNameOf(node), Tag}
                                     : Summary::Piece{u'"' + withVisibleSpace(viewOf(vnode.name)) + u'"', Literal});
    }
    if (fields.contains(u"key")) {
        summary.pieces.push_back({" key=" + onOneLine(fields[u"key"]), Directive});
    }
    for (const QJsonValueConstRef each : static_cast<const QJsonArray &>(vnode.entry[u"outline"].toArray())) {
        const QJsonArray pair = each.toArray();
        summary.pieces.push_back({u' ' + pair.at(0).toString(), pair.size() > 1 ? Attribute : Directive});
        if (pair.size() > 1) {
            summary.pieces.push_back({u'=' + onOneLine(pair.at(1)), Expression});
        }
    }
    if (fields.contains(u"text")) {
        summary.pieces.push_back({u' ' + onOneLine(fields[u"text"]), Literal});
    }
    if (vnode.kind == u"component") {
        summary.badges.push_back({vnode.kind, Tag});
    }
    if (vnode.kind == u"static" || fields.contains(u"isStatic") || fields[u"patchFlag"] == -1) {
        summary.badges.push_back({options.isVue3() ? "cached" : "static", Faint});
    }
    return summary;
}

QString VNodeView::remarkOn(NodeId node) const
{
    return at(node).kind == u"component"
               ? QCoreApplication::translate(
                     "Preview",
                     "Only Vue's own components are rendered. Any other is a placeholder with its props and slots.")
               : QString();
}

void VNodeView::describe(NodeId node, FieldSink &sink) const
{
    const VNode &vnode = at(node);
    sink.nest(FieldSink::Shape::Object, [&] {
        sink.field(u"kind", vnode.kind);
        if (vnode.kind != u"fragment") {
            sink.field(vnode.hasTag() ? u"tag" : u"text", vnode.name);
        }
        if (!vnode.slot.isEmpty()) {
            sink.field(u"slot", vnode.slot);
        }
        sink.members(vnode.entry[u"fields"].toObject());
        sink.range(u"$range", source.toFile(vnode.span));
        if (vnode.hasTag()) {
            sink.field(u"children", FieldSink::Role::Children, FieldSink::Shape::Array,
                       [&] { std::ranges::for_each(vnode.children, [&](NodeId child) { sink.node(child); }); });
        }
    });
}

} // namespace vuescope
