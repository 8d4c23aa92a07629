#include "parser/describe/fields.h"

#include "parser/text/javascript.h"
#include "parser/tree/interpolation.h"

#include <charconv>

namespace vuescope {
namespace {

using enum FieldSink::Shape;

class Describer {
public:
    Describer(const Template &source, FieldSink &sink) : m_source(source), m_sink(sink) {}

    void describe(const Node &node)
    {
        m_sink.open(Object);
        m_sink.key(u"type");
        m_sink.number(static_cast<int>(node.type));
        const Element *const element = node.asElement();
        if (element != nullptr) {
            describeElement(*element);
        } else {
            describeText(*node.asText());
        }
        if (node.staticness != Staticness::NotVisited) {
            flag(u"static", node.isStatic());
        }
        if (node.hasVueRange) {
            range({node.span.start, element != nullptr ? element->vueEnd : node.span.end});
        }
        m_sink.key(u"$range");
        const Range extent = m_source.toFile(node.span);
        nest(Array, [&] {
            m_sink.number(extent.start);
            m_sink.number(extent.end);
        });
        if (element != nullptr) {
            describeNestedNodes(*element);
        }
        m_sink.close(Object);
    }

private:
    template <typename Body> void nest(FieldSink::Shape shape, Body body)
    {
        m_sink.open(shape);
        body();
        m_sink.close(shape);
    }
    template <typename Body> void field(Text name, FieldSink::Shape shape, Body body)
    {
        m_sink.key(name);
        nest(shape, body);
    }
    void text(Text name, Text value)
    {
        m_sink.key(name);
        m_sink.string(value);
    }
    void flag(Text name, bool value)
    {
        m_sink.key(name);
        m_sink.boolean(value);
    }
    void flagIf(Text name, bool present)
    {
        if (present) {
            flag(name, true);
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
        nest(Object, [&] {
            body();
            if (!attribute.synthetic) {
                range(attribute.span);
            }
        });
    }
    void valueOf(Text name, const Fact &fact)
    {
        m_quoted.clear();
        text(name, fact.literal ? (m_quoted << Quoted{fact.value}).view() : fact.value);
    }

    void describeText(const TextNode &node)
    {
        text(u"text", node.text);
        flagIf(u"isComment", node.isComment);
        if (node.tokens.empty()) {
            return;
        }
        text(u"expression", viewOf(expressionOf(node)));
        field(u"tokens", Array, [&] {
            for (const TextToken &token : node.tokens) {
                if (token.binding) {
                    nest(Object, [&] { text(u"@binding", *token.binding); });
                } else {
                    m_sink.string(token.text);
                }
            }
        });
    }

    void describeElement(const Element &element)
    {
        text(u"tag", element.tag);
        if (element.ns != Namespace::Html) {
            text(u"ns", element.ns == Namespace::Svg ? u"svg" : u"math");
        }
        describeAttributeMaps(element);
        for (const Fact &fact : element.facts) {
            if (fact.kind < FactKind::Attr) {
                describeSingleFact(element, fact);
            }
        }
        for (const FactKind kind : {FactKind::Attr, FactKind::DynamicAttr, FactKind::Prop, FactKind::Directive}) {
            if (element.has(kind)) {
                field(fieldName(kind), Array, [&] { describeList(element, kind); });
            }
        }
        for (const FactKind kind : {FactKind::Event, FactKind::NativeEvent}) {
            if (element.has(kind)) {
                field(fieldName(kind), Object, [&] { describeEvents(element, kind); });
            }
        }
        flagIf(u"hasBindings", element.hasBindings);
        flagIf(u"forbidden", element.forbidden);
        flagIf(u"processed", element.processed);
        if (element.plain || element.plainDecided) {
            flag(u"plain", element.plain);
        }
        if (element.rootVisited) {
            flag(u"staticRoot", element.staticRoot);
            if (element.isStatic() || element.has(FactKind::Once)) {
                flag(u"staticInFor", element.staticInFor);
            }
        }
    }

    void describeAttributeMaps(const Element &element)
    {
        const auto raw = [&](const Attribute &attribute) {
            entry(attribute, [&] {
                text(u"name", attribute.name);
                text(u"value", attribute.value);
            });
        };
        const auto each = [&](bool Attribute::*member, auto visit) {
            for (const Attribute &attribute : element.attributes) {
                if (attribute.*member) {
                    visit(attribute);
                }
            }
        };
        field(u"attrsList", Array, [&] { each(&Attribute::listed, raw); });
        field(u"attrsMap", Object,
              [&] { each(&Attribute::mapped, [&](const Attribute &a) { text(a.name, a.value); }); });
        field(u"rawAttrsMap", Object, [&] {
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
            flag(fieldName(fact.kind), true);
        } else {
            valueOf(fieldName(fact.kind), fact);
        }
        if (fact.kind == FactKind::Ref) {
            flag(u"refInFor", element.inFor);
        } else if (fact.kind == FactKind::SlotTarget) {
            flag(u"slotTargetDynamic", element.slotTargetDynamic);
        }
    }

    void describeModifiers(const Fact &fact)
    {
        if (fact.hasModifiers()) {
            field(u"modifiers", Object, [&] {
                for (const Text modifier : fact.qualifiers->modifiers) {
                    flag(modifier, true);
                }
            });
        }
    }

    void describeDirective(const Fact &directive)
    {
        text(u"rawName", directive.source->name);
        text(u"value", directive.value);
        m_sink.key(u"arg");
        if (directive.qualifiers != nullptr && directive.qualifiers->argument) {
            m_sink.string(*directive.qualifiers->argument);
        } else {
            m_sink.literal(u"null");
        }
        flag(u"isDynamicArg", directive.dynamic);
        describeModifiers(directive);
    }

    void describeList(const Element &element, FactKind kind)
    {
        for (const Fact &fact : element.facts) {
            if (fact.kind != kind) {
                continue;
            }
            entry(*fact.source, [&] {
                text(u"name", fact.name);
                if (kind == FactKind::Directive) {
                    describeDirective(fact);
                    return;
                }
                valueOf(u"value", fact);
                if (!fact.literal && fact.source->isDirective()) {
                    flag(u"dynamic", fact.dynamic);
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
                text(u"value", listener->value);
                flag(u"dynamic", listener->dynamic);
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
                    nest(Array, [&] { std::ranges::for_each(sameEvent, describeListener); });
                }
            });
    }

    void describeBranch(const Element &head, const Branch &branch)
    {
        m_sink.origin(branch.source != nullptr ? branch.source->span : branch.block->startTag());
        nest(Object, [&] {
            if (!branch.condition.empty()) {
                text(u"exp", branch.condition);
            }
            m_sink.key(u"block");
            if (branch.block == &head) {
                m_sink.string(u"self");
            } else {
                m_sink.node(*branch.block);
            }
        });
    }

    void describeNestedNodes(const Element &element)
    {
        field(u"children", Array, [&] {
            for (const Node *const child : element.children) {
                m_sink.node(*child);
            }
        });
        if (!element.scopedSlots.empty()) {
            field(u"scopedSlots", Object, [&] {
                for (const ScopedSlot &slot : element.scopedSlots) {
                    m_sink.key(slot.name);
                    m_sink.node(*slot.content);
                }
            });
        }
        if (!element.ifConditions.empty()) {
            field(u"ifConditions", Array, [&] {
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

void FieldSink::number(qint64 value)
{
    std::array<char, 24> digits{};
    char *const end = std::to_chars(digits.begin(), digits.end(), value).ptr;
    std::array<char16_t, 24> units{};
    literal(textBetween(units.data(), std::copy(digits.data(), end, units.data())));
}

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

} // namespace vuescope
