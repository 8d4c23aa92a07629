#include "parser/vue2/tree/context.h"

namespace vuescope::vue2 {

void Context::trace(Note note, const Node *node, Span span, Text first, Text second) const
{
    tracer->step(
        {kindOf(note), true, span, first, second, node != nullptr ? node->id : NodeId::None, 0, 0, isSplittingInput});
}

void Context::stageStep(Note note) const
{
    if (tracer != nullptr) [[unlikely]] {
        tracer->step({.kind = kindOf(note), .span = {lengthOf(source.text()), lengthOf(source.text())}});
    }
}

void Context::report(Code code, Span span, Text first, Text second)
{
    const size_t index = diagnostics.added().size();
    diagnostics.add(code, source.toFile(span), first, second);
    if (tracer != nullptr && diagnostics.added().size() > index) {
        tracer->raise(diagnostics.added().back());
        tracer->step({.kind = kindOf(Note::Warning),
                      .nested = true,
                      .span = span,
                      .detail = static_cast<int>(index),
                      .isInCopy = isSplittingInput});
    }
}

} // namespace vuescope::vue2
