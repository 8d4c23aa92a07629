#include "app/stepper/step_search.h"

namespace vuescope::steps {
namespace {

template <typename Predicate> std::optional<size_t> firstStep(const Trace &trace, size_t from, Predicate matches)
{
    const std::vector<Step> &all = trace.steps();
    const auto found =
        std::find_if(all.begin() + static_cast<ptrdiff_t>(std::min(from, all.size())), all.end(), matches);
    return found != all.end() ? std::optional(static_cast<size_t>(found - all.begin())) : std::nullopt;
}

/// A text begins where its first word does, not on the line whose break it starts with.
Range rangeWithoutSpace(const Trace &trace, const Step &step)
{
    const Template &source = trace.result().source;
    return step.does(Step::Effect::SkipsSpace) ? Range()
                                               : source.toFile(source.spanOf(trimmed(source.text(step.span))));
}

} // namespace

size_t last(const Trace &trace) { return trace.steps().size() - 1; }

size_t next(const Trace &trace, size_t from, const Filter &filter)
{
    return firstStep(trace, from, [&](const Step &step) { return filter.passes(step); }).value_or(last(trace));
}

size_t previous(const Trace &trace, size_t index, const Filter &filter)
{
    while (index > 0) {
        if (filter.passes(trace.steps()[--index])) {
            break;
        }
    }
    return index;
}

size_t over(const Trace &trace, size_t index)
{
    const bool nested = trace.steps()[index].nested;
    return firstStep(trace, index + 1, [nested](const Step &step) { return nested || !step.nested; })
        .value_or(last(trace));
}

size_t outOf(const Trace &trace, size_t index)
{
    const Step &from = trace.steps()[index];
    // Open tags are numbered as they start, so a smaller number is further out.
    return firstStep(trace, index + 1,
                     [&](const Step &step) { return !step.nested && (from.nested || step.openTag < from.openTag); })
        .value_or(last(trace));
}

size_t reading(const Trace &trace, int position)
{
    const int offset = trace.result().source.offsetAt(position);
    return firstStep(trace, 0, [offset](const Step &step) { return step.reads() && step.span.end > offset; })
        .value_or(last(trace));
}

size_t entering(const Trace &trace, size_t from, const std::vector<Range> &lines)
{
    const Range nowhere;
    const auto lastRead =
        std::find_if(trace.steps().rend() - static_cast<ptrdiff_t>(from), trace.steps().rend(),
                     [&](const Step &step) { return step.reads() && !rangeWithoutSpace(trace, step).isEmpty(); });
    const Range entered = lastRead != trace.steps().rend() ? rangeWithoutSpace(trace, *lastRead) : nowhere;
    std::vector<Range> ahead = lines;
    std::erase_if(ahead, [&](Range line) { return line.start < entered.end; });
    return firstStep(trace, from,
                     [&](const Step &step) {
                         const Range range = step.reads() ? rangeWithoutSpace(trace, step) : nowhere;
                         return !range.isEmpty() &&
                                std::ranges::any_of(ahead, [range](Range line) { return line.overlaps(range); });
                     })
        .value_or(last(trace));
}

size_t matching(const Trace &trace, const StepKind &kind, Range range)
{
    if (kind.effect == Step::Effect::Finishes) {
        return last(trace);
    }
    const int offset = trace.result().source.offsetAt(range.start);
    return firstStep(trace, 0, [&](const Step &step) { return step.kind == &kind && step.span.start == offset; })
        .value_or(reading(trace, range.start));
}

std::optional<size_t> nextWarning(const Trace &trace, size_t from)
{
    const auto isWarning = [](const Step &step) { return step.does(Step::Effect::Warns); };
    const std::optional<size_t> ahead = firstStep(trace, from, isWarning);
    return ahead ? ahead : firstStep(trace, 0, isWarning);
}

std::optional<size_t> raising(const Trace &trace, const Diagnostic &diagnostic)
{
    return firstStep(trace, 0, [&](const Step &step) {
        return step.does(Step::Effect::Warns) && trace.diagnosticOf(step) == diagnostic;
    });
}

std::optional<size_t> creating(const Trace &trace, NodeId node)
{
    return firstStep(trace, 0, [node](const Step &step) { return step.node == node; });
}

} // namespace vuescope::steps
