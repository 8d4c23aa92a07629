#include "parser/vue3/describe/fields.h"

#include "parser/vue3/tree/context.h"

namespace vuescope::vue3 {
namespace {

constexpr FieldSink::Shape asObject = FieldSink::Shape::Object;
constexpr FieldSink::Shape asArray = FieldSink::Shape::Array;

// Vue's numbers for the nodes that are only fields here.
constexpr int simpleExpressionType = 4;
constexpr int attributeType = 6;
constexpr int directiveType = 7;

class Describer {
public:
    Describer(const Template &source, FieldSink &sink) : m_source(source), m_sink(sink) {}

    void node(const ShownNode &shown)
    {
        m_sink.field(u"type", static_cast<int>(shown.type));
        if (const Element *const element = shown.element()) {
            this->element(*element, shown);
        } else if (shown.isMade()) {
            made(shown);
        } else if (shown.type == NodeType::Root) {
            children(shown);
        } else {
            leaf(shown.leaf());
        }
    }

private:
    void place(Span span) { place(inFile(m_source, span)); }

    void place(Range range)
    {
        m_sink.position(u"start", range.start);
        m_sink.position(u"end", range.end);
    }

    void simple(Text content, bool isStatic)
    {
        m_sink.field(u"type", simpleExpressionType);
        m_sink.field(u"content", content);
        m_sink.flag(u"isStatic", isStatic);
        m_sink.field(u"constType", static_cast<int>(isStatic ? Constancy::Stringifiable : Constancy::None));
    }

    void expression(Text name, const Expression *expression)
    {
        if (expression != nullptr) {
            m_sink.field(name, asObject, [&] {
                simple(expression->content, expression->isStatic());
                place(expression->span);
            });
        }
    }

    void modifiers(const Directive &directive)
    {
        if (directive.isPropShorthand) {
            m_sink.nest(asObject, [&] {
                simple(u"prop", false);
                place(Range{0, 0});
            });
        }
        for (const Text modifier : directive.modifiers) {
            m_sink.nest(asObject, [&] {
                simple(modifier, true);
                place(m_source.spanOf(modifier));
            });
        }
    }

    void directive(const Attribute &attribute, const Directive &directive)
    {
        m_sink.field(u"type", directiveType);
        m_sink.field(u"name", directive.name);
        m_sink.field(u"rawName", attribute.name);
        expression(u"exp", directive.expression);
        expression(u"arg", directive.argument);
        m_sink.field(u"modifiers", asArray, [&] { modifiers(directive); });
        if (const ForClause *const loop = directive.loop) {
            m_sink.field(u"forParseResult", asObject, [&] {
                expression(u"source", loop->source);
                expression(u"value", loop->aliases[0]);
                expression(u"key", loop->aliases[1]);
                expression(u"index", loop->aliases[2]);
            });
        }
    }

    void plain(const Attribute &attribute)
    {
        m_sink.field(u"type", attributeType);
        m_sink.field(u"name", attribute.name);
        if (attribute.hasValue) {
            const int quote = int{attribute.isQuoted};
            m_sink.field(u"value", asObject, [&] {
                m_sink.field(u"type", static_cast<int>(NodeType::Characters));
                m_sink.field(u"content", attribute.value);
                place(Span{attribute.valueSpan.start - quote, attribute.valueSpan.end + quote});
            });
        }
        expression(u"arg",
                   attribute.directive != nullptr && attribute.name == u"v-" ? attribute.directive->argument : nullptr);
    }

    void children(const ShownNode &shown)
    {
        m_sink.field(childrenField(shown.type), FieldSink::Role::Children, asArray, [&] {
            for (size_t index = 0; index < shown.childCount(); ++index) {
                m_sink.node(shown.child(index));
            }
        });
    }

    void element(const Element &element, const ShownNode &shown)
    {
        m_sink.field(u"tag", element.tag);
        m_sink.field(u"ns", static_cast<int>(element.ns));
        m_sink.field(u"tagType", static_cast<int>(element.tagType));
        m_sink.field(u"props", FieldSink::Role::AttributeHolder, asArray, [&] {
            for (const Attribute &attribute : element.attributes) {
                if (shown.isTransformed && attribute.directive != nullptr && attribute.directive->isTaken) {
                    continue;
                }
                m_sink.origin(attribute.span);
                m_sink.nest(asObject, [&] {
                    attribute.isPlain ? plain(attribute) : directive(attribute, *attribute.directive);
                    place(attribute.span);
                });
            }
        });
        children(shown);
        if (element.isSelfClosing) {
            m_sink.flag(u"isSelfClosing", true);
        }
        if (shown.isTransformed && element.vnode != nullptr) {
            m_sink.field(u"codegenNode", asObject, [&] {
                m_sink.field(u"patchFlag", element.vnode->patchFlags);
                m_sink.flag(u"isBlock", element.vnode->isBlock);
                m_sink.flag(u"isComponent", element.vnode->isComponent);
            });
        }
        place(Span{element.span.start, element.vueEnd});
    }

    void leaf(const Leaf &leaf)
    {
        leaf.type == NodeType::Interpolation ? expression(u"content", leaf.expression)
                                             : m_sink.field(u"content", leaf.content);
        place(leaf.vueSpan);
    }

    void made(const ShownNode &shown)
    {
        if (const Snippet *const code = shown.item->expression) {
            m_sink.field(shown.type == NodeType::For ? u"source" : u"condition", code->text);
        }
        children(shown);
        place(shown.span);
    }

    const Template &m_source;
    FieldSink &m_sink;
};

} // namespace

Text childrenField(NodeType type)
{
    return type == NodeType::If ? u"branches" : type == NodeType::TextCall ? u"content" : u"children";
}

void describeNode(const ShownNode &shown, const Template &source, FieldSink &sink)
{
    sink.nest(asObject, [&] { Describer(source, sink).node(shown); });
}

} // namespace vuescope::vue3
