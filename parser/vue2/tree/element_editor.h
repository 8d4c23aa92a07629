#pragma once

#include "parser/text/javascript.h"
#include "parser/vue2/tree/context.h"

namespace vuescope::vue2 {

/// An expression taken from an attribute: the code of a binding, or the quoted text of a static value.
struct Binding {
    const Attribute *source = nullptr;
    Text code;

    bool isSet() const { return !code.empty(); }
};

/// The moves by which attributes leave an element's `attrsList` and become its facts.
class ElementEditor {
public:
    ElementEditor(Context &shared, Element &edited) : context(shared), element(edited) {}

    /// Gives the element its attributes, and reports repeated names.
    void setAttributes(std::span<const Attribute> attributes);
    /// Appends an attribute that the template does not have. It overrides any of the same name.
    void addSyntheticAttribute(Text name, Text value, const Attribute &cause);

    /// Takes the first attribute of this name off the list, and returns the last, whose value counts.
    const Attribute *take(Known name) { return element.hasAttribute(name) ? takePresent(name) : nullptr; }
    /// Like take, for attributes that Vue ignores when they are empty.
    const Attribute *takeWithValue(Known name)
    {
        const Attribute *const attribute = take(name);
        return attribute != nullptr && !attribute->value.empty() ? attribute : nullptr;
    }
    /// Takes the name out of `attrsMap` too.
    const Attribute *remove(Known name);

    enum class Spellings : uint8_t { Bound, BoundOrStatic };
    Binding takeBinding(Known name, Spellings spellings = Spellings::BoundOrStatic)
    {
        const bool isPresent = element.hasAttribute(shorthandOf(name), longhandOf(name)) ||
                               (spellings == Spellings::BoundOrStatic && element.hasAttribute(name));
        return isPresent ? takePresentBinding(name, spellings) : Binding();
    }

    [[gnu::always_inline]] void add(const Fact &fact)
    {
        // Member by member, from registers. To copy the whole of a fact that was just written stalls the processor.
        const auto &[kind, dynamic, literal, source, name, value, qualifiers] = fact;
        element.facts.emplace(context.arena, kind, dynamic, literal, source, Text(name.data(), name.size()),
                              Text(value.data(), value.size()), qualifiers);
        element.factKinds |= factMask(kind);
    }
    /// Adds a fact that occurs once, in place of any earlier one.
    [[gnu::always_inline]] void set(FactKind kind, const Attribute *source, Text value = {})
    {
        if (element.has(kind)) [[unlikely]] {
            removeFacts(kind);
        }
        add({.kind = kind, .source = source, .value = value});
    }
    /// Sets a fact, and tells the tracer.
    void set(Note note, FactKind kind, const Attribute &source, Text value = {})
    {
        set(kind, &source, value);
        context.step(note, &element, source.span, source.name, value);
    }

    /// The attribute's value with its filters applied.
    Text expressionIn(const Attribute &attribute)
    {
        return attribute.mayHoldMarkup ? applyFilters(attribute) : trimmed(attribute.value);
    }
    void checkForInterpolation(const Attribute &attribute)
    {
        if (attribute.mayHoldMarkup) {
            reportInterpolation(attribute);
        }
    }
    /// Warns where Vue would mistake `name`, a piece of the attribute's name, for a member of every object.
    void checkForPrototypeName(const Attribute &attribute, Text name)
    {
        if (isObjectPrototypeMember(name)) {
            context.report(Code::PrototypeName, attribute.nameSpan(), name);
        }
    }

    Context &context;
    Element &element;

private:
    void removeFacts(FactKind kind);
    Text applyFilters(const Attribute &attribute);
    const Attribute *takePresent(Known name);
    Binding takePresentBinding(Known name, Spellings spellings);
    void reportInterpolation(const Attribute &attribute);
    void resolveRepeatedNames();
};

/// The expression that Vue reads for `name`, without changing the element.
Binding bindingOf(const Element &element, Known name, Arena &arena);

} // namespace vuescope::vue2
