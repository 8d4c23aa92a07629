#include "parser/vue3/tree/context.h"

#include "parser/options/limits.h"

namespace vuescope::vue3 {

Range inFile(const Template &source, Span span)
{
    const int origin = source.range().start;
    return source.isSlice() ? Range{origin + span.start, origin + span.end} : source.toFile(span);
}

Span Context::withinTemplate(Span span) const
{
    const int start = std::clamp(span.start, 0, lengthOf(source.text()));
    return {start, std::clamp(span.end, start, lengthOf(source.text()))};
}

void Context::report(Code code, int vueCode, Span span, Text first, Text second)
{
    const auto size = static_cast<int>(source.file().size());
    const Range range = inFile(source, span);
    const int end = std::min(std::max({range.end, range.start + 1, 1}), size);
    Diagnostic diagnostic(code, {std::max(0, std::min(range.start, end - 1)), end}, first, second);
    diagnostic.vueCode = static_cast<int16_t>(vueCode);
    report(diagnostic, span);
}

void Context::report(const Diagnostic &diagnostic, Span span)
{
    hasErrors = hasErrors || diagnostic.severity() == Severity::Error;
    const size_t index = diagnostics.added().size();
    diagnostics.add(diagnostic);
    if (problemTracer != nullptr && diagnostics.added().size() > index) {
        problemTracer->raise(diagnostic);
        problemTracer->step({.kind = kindOf(Note::Warning),
                             .nested = true,
                             .span = withinTemplate(span),
                             .detail = static_cast<int>(index)});
    }
}

void Context::refuseNesting(Span span)
{
    report(Code::LimitExceeded, -1, span, viewOf(QString::number(limits::nesting)));
    throw PastLimit();
}

void Context::trace(Note note, Span span, NodeId node, Text first, Text second)
{
    tree.state.atWork = node != NodeId::None ? node : tree.state.atWork;
    tree.state.tokenizer = tokenizerStateAfter(note, tree.state);
    tracer->step({.kind = kindOf(note),
                  .nested = isNested(note),
                  .span = withinTemplate(span),
                  .first = first,
                  .second = second,
                  .node = node});
}

} // namespace vuescope::vue3
