#include "parser/vue2/describe/fields.h"

#include "parser/text/javascript.h"
#include "parser/vue2/tree/interpolation.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace vuescope::vue2 {
namespace {

using enum FieldSink::Shape;

class Describer {
public:
    Describer(const Template &source, FieldSink &sink) : m_source(source), m_sink(sink) {}

    void describe(const Node &node)
    {
        m_sink.open(Object);
        m_sink.field(u"type", static_cast<int>(node.type));
        const Element *const element = node.asElement();
        if (element != nullptr) {
            describeElement(*element);
        } else {
            describeText(*node.asText());
        }
        if (node.staticness != Staticness::NotVisited) {
            m_sink.flag(u"static", node.isStatic());
        }
        if (node.hasVueRange) {
            range({node.span.start, element != nullptr ? element->vueEnd : node.span.end});
        }
        m_sink.range(u"$range", m_source.toFile(node.span));
        if (element != nullptr) {
            describeNestedNodes(*element);
        }
        m_sink.close(Object);
    }

private:
    using Role = FieldSink::Role;

    void flagIf(Text name, bool present)
    {
        if (present) {
            m_sink.flag(name, true);
        }
    }
    void range(Span span)
    {
        const Range place = m_source.toFile(span);
        m_sink.position(u"start", place.start);
        m_sink.position(u"end", place.end);
    }
    /// An object that an attribute gave rise to, with that attribute's range last.
    template <typename Body> void entry(const Attribute &attribute, Body body)
    {
        m_sink.origin(attribute.span);
        m_sink.nest(Object, [&] {
            body();
            if (!attribute.synthetic) {
                range(attribute.span);
            }
        });
    }
    void valueOf(Text name, const Fact &fact)
    {
        m_quoted.clear();
        m_sink.field(name, fact.literal ? (m_quoted << Quoted{fact.value}).view() : fact.value);
    }

    void describeText(const TextNode &node)
    {
        m_sink.field(u"text", node.text);
        flagIf(u"isComment", node.isComment);
        if (node.tokens.empty()) {
            return;
        }
        m_sink.field(u"expression", viewOf(expressionOf(node)));
        m_sink.field(u"tokens", Role::Pieces, Array, [&] {
            for (const TextToken &token : node.tokens) {
                if (token.binding) {
                    m_sink.nest(Object, [&] { m_sink.field(u"@binding", *token.binding); });
                } else {
                    m_sink.string(token.text);
                }
            }
        });
    }

    void describeElement(const Element &element)
    {
        m_sink.field(u"tag", element.tag);
        if (element.ns != Namespace::Html) {
            m_sink.field(u"ns", element.ns == Namespace::Svg ? u"svg" : u"math");
        }
        describeAttributeMaps(element);
        for (const Fact &fact : element.facts) {
            if (fact.kind < FactKind::Attr) {
                describeSingleFact(element, fact);
            }
        }
        for (const FactKind kind : {FactKind::Attr, FactKind::DynamicAttr, FactKind::Prop, FactKind::Directive}) {
            if (element.has(kind)) {
                m_sink.field(fieldName(kind), Array, [&] { describeList(element, kind); });
            }
        }
        for (const FactKind kind : {FactKind::Event, FactKind::NativeEvent}) {
            if (element.has(kind)) {
                m_sink.field(fieldName(kind), Object, [&] { describeEvents(element, kind); });
            }
        }
        if (element.ownFields != nullptr) {
            m_sink.members(QJsonDocument::fromJson(QStringView(*element.ownFields).toUtf8()).object());
        }
        flagIf(u"hasBindings", element.hasBindings);
        flagIf(u"forbidden", element.forbidden);
        flagIf(u"processed", element.processed);
        if (element.plain || element.plainDecided) {
            m_sink.flag(u"plain", element.plain);
        }
        if (element.rootVisited) {
            m_sink.flag(u"staticRoot", element.staticRoot);
            if (element.isStatic() || element.has(FactKind::Once)) {
                m_sink.flag(u"staticInFor", element.staticInFor);
            }
        }
    }

    void describeAttributeMaps(const Element &element)
    {
        const auto raw = [&](const Attribute &attribute) {
            entry(attribute, [&] {
                m_sink.field(u"name", attribute.name);
                m_sink.field(u"value", attribute.value);
            });
        };
        const auto each = [&](bool Attribute::*member, auto visit) {
            for (const Attribute &attribute : element.attributes) {
                if (attribute.*member) {
                    visit(attribute);
                }
            }
        };
        m_sink.field(u"attrsList", Role::AttributeHolder, Array, [&] { each(&Attribute::listed, raw); });
        m_sink.field(u"attrsMap", Role::AttributeHolder, Object,
                     [&] { each(&Attribute::mapped, [&](const Attribute &a) { m_sink.field(a.name, a.value); }); });
        m_sink.field(u"rawAttrsMap", Role::AttributeHolder, Object, [&] {
            if (element.hasVueRange) {
                each(&Attribute::mapped, [&](const Attribute &attribute) {
                    m_sink.key(attribute.name);
                    raw(attribute);
                });
            }
        });
    }

    void describeSingleFact(const Element &element, const Fact &fact)
    {
        m_sink.origin(fact.source->span);
        if ((factMask(fact.kind) & factMask(FactKind::Pre, FactKind::Else, FactKind::Once, FactKind::InlineTemplate)) !=
            0) {
            m_sink.flag(fieldName(fact.kind), true);
        } else {
            valueOf(fieldName(fact.kind), fact);
        }
        if (fact.kind == FactKind::Ref) {
            m_sink.flag(u"refInFor", element.inFor);
        } else if (fact.kind == FactKind::SlotTarget) {
            m_sink.flag(u"slotTargetDynamic", element.slotTargetDynamic);
        }
    }

    void describeModifiers(const Fact &fact)
    {
        if (fact.hasModifiers()) {
            m_sink.field(u"modifiers", Object, [&] {
                for (const Text modifier : fact.qualifiers->modifiers) {
                    m_sink.flag(modifier, true);
                }
            });
        }
    }

    void describeDirective(const Fact &directive)
    {
        m_sink.field(u"rawName", directive.source->name);
        m_sink.field(u"value", directive.value);
        m_sink.key(u"arg");
        if (directive.qualifiers != nullptr && directive.qualifiers->argument) {
            m_sink.string(*directive.qualifiers->argument);
        } else {
            m_sink.literal(u"null");
        }
        m_sink.flag(u"isDynamicArg", directive.dynamic);
        describeModifiers(directive);
    }

    void describeList(const Element &element, FactKind kind)
    {
        for (const Fact &fact : element.facts) {
            if (fact.kind != kind) {
                continue;
            }
            entry(*fact.source, [&] {
                m_sink.field(u"name", fact.name);
                if (kind == FactKind::Directive) {
                    describeDirective(fact);
                    return;
                }
                valueOf(u"value", fact);
                if (!fact.literal && fact.source->isDirective()) {
                    m_sink.flag(u"dynamic", fact.dynamic);
                }
            });
        }
    }

    void describeEvents(const Element &element, FactKind kind)
    {
        std::vector<const Fact *> listeners;
        for (const Fact &fact : element.facts) {
            if (fact.kind == kind) {
                listeners.push_back(&fact);
            }
        }
        const auto describeListener = [&](const Fact *listener) {
            entry(*listener->source, [&] {
                m_sink.field(u"value", listener->value);
                m_sink.flag(u"dynamic", listener->dynamic);
                describeModifiers(*listener);
            });
        };
        forEachObjectKey(
            std::span(listeners), [](const Fact *listener) { return listener->name; },
            [&](std::span<const Fact *> sameEvent) {
                m_sink.key(sameEvent.front()->name);
                if (sameEvent.size() == 1) {
                    describeListener(sameEvent.front());
                } else {
                    m_sink.nest(Array, [&] { std::ranges::for_each(sameEvent, describeListener); });
                }
            });
    }

    void describeBranch(const Element &head, const Branch &branch)
    {
        m_sink.origin(branch.source != nullptr ? branch.source->span : branch.block->startTag());
        m_sink.nest(Object, [&] {
            if (!branch.condition.empty()) {
                m_sink.field(u"exp", branch.condition);
            }
            m_sink.key(u"block");
            if (branch.block == &head) {
                m_sink.self();
            } else {
                m_sink.node(branch.block->id);
            }
        });
    }

    void describeNestedNodes(const Element &element)
    {
        m_sink.field(u"children", Role::Children, Array, [&] {
            for (const Node *const child : element.children) {
                m_sink.node(child->id);
            }
        });
        if (!element.scopedSlots.empty()) {
            m_sink.field(u"scopedSlots", Object, [&] {
                for (const ScopedSlot &slot : element.scopedSlots) {
                    m_sink.key(slot.name);
                    m_sink.node(slot.content->id);
                }
            });
        }
        if (!element.ifConditions.empty()) {
            m_sink.field(u"ifConditions", Array, [&] {
                for (const Branch &branch : element.ifConditions) {
                    describeBranch(element, branch);
                }
            });
        }
    }

    const Template &m_source;
    FieldSink &m_sink;
    TextBuilder m_quoted;
};

} // namespace

void describeNode(const Node &node, const Template &source, FieldSink &sink) { Describer(source, sink).describe(node); }

Text fieldName(FactKind kind)
{
    static constexpr Text names[] = {u"pre",          u"for",          u"alias",       u"iterator1",
                                     u"iterator2",    u"if",           u"elseif",      u"else",
                                     u"once",         u"key",          u"ref",         u"slotScope",
                                     u"slotTarget",   u"slotName",     u"component",   u"inlineTemplate",
                                     u"staticClass",  u"classBinding", u"staticStyle", u"styleBinding",
                                     u"attrs",        u"dynamicAttrs", u"props",       u"events",
                                     u"nativeEvents", u"directives"};
    static_assert(std::size(names) == static_cast<size_t>(FactKind::Directive) + 1);
    return names[static_cast<size_t>(kind)];
}

} // namespace vuescope::vue2
