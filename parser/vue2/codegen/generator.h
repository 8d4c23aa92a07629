#pragma once

#include "parser/vue2/codegen/directives.h"

namespace vuescope::vue2 {

/// Generates the code for `context.tree`, which only a plug-in changes meanwhile. If the tracer stops it, `code` has
/// what was written so far.
void generateCode(Context &context, RenderCode &code);

/// Generates the functions of one component. An inline template gets a generator of its own.
class Generator {
public:
    /// `hoisted` gets the `staticRenderFns`.
    Generator(Context &context, CodeWriter &out, std::vector<GeneratedFunction> &hoisted)
        : m_context(context), m_out(&out), m_hoisted(hoisted)
    {
    }

    /// Writes the body of `render`. `opening` is the step after its first words.
    void writeRenderFunction(const Element *root, Note opening);

private:
    using Form = CodeLink::Form;

    /// The wrappers that have been written around the element at hand, so that each is written once.
    struct Wrapped {
        bool hoisted : 1 = false;
        bool once : 1 = false;
        bool loop : 1 = false;
        bool condition : 1 = false;
    };
    /// What a branch or a loop body is generated as.
    enum class Role : uint8_t { Node, ScopedSlot };

    void step(Note note, const Element &element, Text detail = {}) const
    {
        m_context.step(note, &element, element.startTag(), element.tag, detail);
    }

    // generator.cpp: control flow and children.
    void writeNode(const Node &node);
    void writeText(const TextNode &node);
    void writeElement(const Element &element, Wrapped wrapped);
    void writeHoisted(const Element &element, Wrapped wrapped);
    void writeOnce(const Element &element, Wrapped wrapped);
    void writeConditions(const Element &element, Wrapped wrapped, Role role);
    void writeLoop(const Element &element, Wrapped wrapped, Role role);
    void writeCreateCall(const Element &element);
    void writeChildren(const Element &element, bool withNormalization);
    void writeChildrenOr(const Element &element, Text nothing);

    // element_data.cpp: the data object.
    void writeData(const Element &element, const DirectiveEffects &effects);
    void writeDataFields(const Element &element, const DirectiveEffects &effects);
    void writeField(const Element &element, FactKind kind, Text prefix, Text suffix = {});
    void collect(const Element &element, FactKind kind);
    void writeCollectedProps(const Element &element, bool camelizeNames = false);
    void writeListeners(const Element &element, FactKind kind, std::span<const Listener> added);
    void writeInlineTemplate(const Element &element);

    // slots.cpp
    void writeSlotOutlet(const Element &element);
    void writeScopedSlots(const Element &element);
    void writeScopedSlot(const Element &element, Wrapped wrapped);

    Context &m_context;
    CodeWriter *m_out;
    std::vector<GeneratedFunction> &m_hoisted;
    int m_onceCount = 0;
    /// Inside a hoisted `v-pre` element, where <template> is an ordinary tag.
    bool m_inPre = false;
    // Scratch lists. They are done with before generation goes into another element.
    std::vector<const Fact *> m_props;
    std::vector<Listener> m_listeners;
};

} // namespace vuescope::vue2
