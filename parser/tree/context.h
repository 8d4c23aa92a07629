#pragma once

#include "parser/diagnostics/diagnostic.h"
#include "parser/options/options.h"
#include "parser/source/template.h"
#include "parser/trace/tracer.h"
#include "parser/tree/tree.h"

namespace vuescope {

/// What the stages share while they work on one template.
struct Context {
    const Template &source;
    const Options &options;
    Arena &arena;
    Tree &tree;
    Tracer *tracer = nullptr;
    DiagnosticCollector diagnostics{};

    /// Tells the tracer of something that the tree builder or the optimiser has just done to `node`.
    void step(Note note, const Node *node, Span span, Text first = {}, Text second = {}) const
    {
        if (tracer != nullptr) [[unlikely]] {
            tracer->step({note, true, span, first, second, node != nullptr ? node->id : noNode});
        }
    }

    [[gnu::cold]] void report(Code code, Span span, Text first = {}, Text second = {});

    template <typename T> T *createNode(NodeType type, Span span, Element *parent)
    {
        T *const node = arena.create<T>();
        node->type = type;
        node->id = tree.nodeCount++;
        node->span = span;
        node->parent = parent;
        return node;
    }
};

inline ValueLocator locatorFor(const Template &source, const Attribute &attribute)
{
    return {source, attribute.value, attribute.valueSpan, attribute.entities};
}

inline ValueLocator locatorFor(const Template &source, const TextNode &node)
{
    return {source, node.text, node.span, node.entities};
}

/// The value where there is one, and otherwise the whole attribute.
inline Span valueOrWhole(const Attribute &attribute)
{
    return attribute.valueSpan.isEmpty() ? attribute.span : attribute.valueSpan;
}

} // namespace vuescope
