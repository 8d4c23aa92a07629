#pragma once

#include "parser/options/options.h"
#include "parser/text/search.h"
#include "parser/text/template.h"
#include "parser/view/step.h"
#include "parser/vue3/tree/node.h"
#include "parser/vue3/tree/notes.h"

namespace vuescope::vue3 {

/// Thrown where the template is past a limit, after that has been reported.
struct PastLimit {};

/// What all stages of one run share.
struct Context {
    const Template &source;
    const Options &options;
    Arena &arena;
    Tree &tree;
    Tracer *tracer = nullptr;
    /// How deep JavaScript may be nested on this thread's stack.
    int scriptDepth = 0;
    DiagnosticCollector diagnostics{};
    bool hasErrors = false;
    /// Unlike `tracer`, it is also there while the blocks around a template are read.
    Tracer *problemTracer = tracer;

    /// `vueCode` is Vue's number for the problem, or -1.
    [[gnu::cold]] void report(Code code, int vueCode, Span span, Text first = {}, Text second = {});
    [[gnu::cold]] void report(const Diagnostic &diagnostic, Span span);
    [[noreturn]] void refuseNesting(Span span);

    void step(Note note, Span span, NodeId node = NodeId::None, Text first = {}, Text second = {})
    {
        if (tracer != nullptr) [[unlikely]] {
            trace(note, span, node, first, second);
        }
    }

    template <typename T> T *make(NodeType type, Span span)
    {
        T *const node = arena.create<T>();
        node->type = type;
        node->id = static_cast<NodeId>(tree.nodeCount++);
        node->span = span;
        node->older = std::exchange(tree.newest, node);
        return node;
    }

private:
    [[gnu::cold]] void trace(Note note, Span span, NodeId node, Text first, Text second);
    Span withinTemplate(Span span) const;
};

/// Vue reads a component's file as a whole, so a span may lie outside its template.
Range inFile(const Template &source, Span span);

/// Vue's idea of white space in markup.
constexpr bool isMarkupSpace(char16_t c) { return c == u' ' || c == u'\n' || c == u'\t' || c == u'\f' || c == u'\r'; }

inline constexpr auto endsSimpleName = [](auto lanes) {
    return !either(isAsciiNamePart(lanes), lanes.within(0xA0, 0xFFFF));
};

/// What Vue takes for one name without asking a parser.
inline bool isSimpleName(Text text)
{

    return !text.empty() && !isDigit(text.front()) &&
           findFirst(text.data(), endOf(text), endsSimpleName) == endOf(text);
}

} // namespace vuescope::vue3
