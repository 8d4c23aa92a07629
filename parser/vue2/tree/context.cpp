#include "parser/vue2/tree/context.h"

namespace vuescope::vue2 {

void Context::report(Code code, Span span, Text first, Text second)
{
    const size_t index = diagnostics.added().size();
    diagnostics.add(code, source.toFile(span), first, second);
    if (tracer != nullptr && diagnostics.added().size() > index) {
        tracer->raise(diagnostics.added().back());
        tracer->step({.kind = kindOf(Note::Warning), .nested = true, .span = span, .detail = static_cast<int>(index)});
    }
}

} // namespace vuescope::vue2
