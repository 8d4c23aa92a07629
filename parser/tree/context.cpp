#include "parser/tree/context.h"

namespace vuescope {

void Context::report(Code code, Span span, Text first, Text second)
{
    const size_t index = diagnostics.added().size();
    diagnostics.add(code, source.toFile(span), first, second);
    if (tracer != nullptr && diagnostics.added().size() > index) {
        tracer->raise(diagnostics.added().back());
        tracer->step({.note = Note::Warning, .nested = true, .span = span, .detail = static_cast<int>(index)});
    }
}

} // namespace vuescope
