#pragma once

#include "parser/diagnostics/diagnostic.h"
#include "parser/options/options.h"
#include "parser/text/value_locator.h"
#include "parser/vue2/scan/notes.h"
#include "parser/vue2/tree/tree.h"

namespace vuescope::vue2 {

class Plugin;

/// What the stages share while they work on one template.
struct Context {
    const Template &source;
    const Options &options;
    Arena &arena;
    Tree &tree;
    Tracer *tracer = nullptr;
    DiagnosticCollector diagnostics{};
    /// Null without one, and once it has failed.
    Plugin *plugin = nullptr;
    bool isSplittingInput = false;

    /// Tells the tracer of something that a stage after the scanner has just done with `node`.
    void step(Note note, const Node *node, Span span, Text first = {}, Text second = {}) const
    {
        if (tracer != nullptr) [[unlikely]] {
            trace(note, node, span, first, second);
        }
    }
    /// For a step that starts or ends a stage.
    void stageStep(Note note) const;
    [[gnu::cold]] void trace(Note note, const Node *node, Span span, Text first, Text second) const;

    [[gnu::cold]] void report(Code code, Span span, Text first = {}, Text second = {});

    template <typename T> T *createNode(NodeType type, Span span, Element *parent)
    {
        T *const node = arena.create<T>();
        node->type = type;
        node->id = static_cast<NodeId>(tree.nodeCount++);
        node->older = std::exchange(tree.newest, node);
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

} // namespace vuescope::vue2
