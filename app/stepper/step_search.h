#pragma once

#include "parser/view/trace.h"

// Where each of the debugger's commands leads. Each gives the last step when nothing is found, unless it says
// otherwise.
namespace vuescope::steps {

/// Which steps are listed and stepped through. An empty part lets all pass.
struct Filter {
    std::optional<Phase> phase{};
    std::string_view kind{};

    bool passes(const Step &step) const
    {
        return (!phase || step.phase == phase) && (kind.empty() || step.kind->name == kind);
    }
    bool operator==(const Filter &) const = default;
};

size_t last(const Trace &trace);
/// The first from `from` on that passes.
size_t next(const Trace &trace, size_t from, const Filter &filter);
/// The last before `index` that passes, or else the first step.
size_t previous(const Trace &trace, size_t index, const Filter &filter);
/// The next step that is not nested in the one at `index`.
size_t over(const Trace &trace, size_t index);
/// Out of a nested step, the next that is not nested. Out of any other, the one that ends the innermost open tag.
size_t outOf(const Trace &trace, size_t index);
/// The scanner's step that reads the character at a file position.
size_t reading(const Trace &trace, int position);
/// The first step from `from` on with which the scanner enters one of the `lines`.
size_t entering(const Trace &trace, size_t from, const std::vector<Range> &lines);
/// The step of another trace that best matches one of this kind, whose range has since moved to `range`.
size_t matching(const Trace &trace, const StepKind &kind, Range range);

/// Wraps around. Nothing where no problem is raised.
std::optional<size_t> nextWarning(const Trace &trace, size_t from);
std::optional<size_t> raising(const Trace &trace, const Diagnostic &diagnostic);
std::optional<size_t> creating(const Trace &trace, NodeId node);

} // namespace vuescope::steps
