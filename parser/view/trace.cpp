#include "parser/view/trace.h"

#include "parser/js/syntax_checker.h"
#include "parser/text/sentence.h"

#include <QCoreApplication>

#include <set>

namespace vuescope {
namespace {

ViewPtr runUnder(Tracer &tracer, const Dialect &dialect, const Template &source, const Options &options)
{
    SyntaxChecker checker;
    return dialect.analyze(source, options, checker, Stage::Compile, &tracer);
}

class Countdown final : public Tracer {
public:
    explicit Countdown(size_t stepsToSkip) : m_left(stepsToSkip) {}

    void step(const Step & /*step*/) override
    {
        if (m_left-- == 0) {
            throw StopParsing();
        }
    }

private:
    size_t m_left;
};

} // namespace

class Trace::Recorder final : public Tracer {
public:
    Recorder(Trace &trace, const Diagnostics &known, Visitor visit)
        : m_trace(trace), m_known(known), m_visit(std::move(visit))
    {
    }

    void step(const Step &step) override
    {
        if (step.does(Step::Effect::Finishes)) {
            raiseTheRest();
        }
        if (step.does(Step::Effect::OpensTag)) {
            m_trace.m_tags.push_back({step.first, m_innermost});
            m_innermost = static_cast<int>(m_trace.m_tags.size()) - 1;
        } else if (step.does(Step::Effect::ClosesTag)) {
            m_innermost = m_trace.m_tags[static_cast<size_t>(m_innermost)].outer;
        }
        m_offset = step.reads() ? std::max(m_offset, step.span.end) : m_offset;
        m_phase = step.does(Step::Effect::Warns) ? m_phase : step.kind->phase;
        m_outer = step.nested ? m_outer : step.kind;
        Step recorded = step;
        recorded.phase = m_phase;
        recorded.outer = m_outer;
        recorded.openTag = m_innermost;
        recorded.offset = m_offset;
        m_visit(m_trace, recorded);
    }

    void raise(const Diagnostic &diagnostic) override { m_trace.m_raised.push_back(diagnostic); }

private:
    void raiseTheRest()
    {
        std::set<std::pair<Code, Range>> raised;
        for (const Diagnostic &diagnostic : m_trace.m_raised) {
            raised.emplace(diagnostic.code, diagnostic.range);
        }
        const std::span<const StepKind> kinds = m_trace.m_dialect->stepKinds();
        const Template &source = m_trace.m_source;
        const auto offsetOf = [&](int position) {
            return std::clamp(source.offsetAt(position), 0, lengthOf(source.text()));
        };
        for (const Diagnostic &diagnostic : m_known) {
            if (!raised.contains({diagnostic.code, diagnostic.range})) {
                raise(diagnostic);
                ++m_trace.m_lateCount;
                step({.kind = &*std::ranges::find(kinds, Step::Effect::Warns, &StepKind::effect),
                      .nested = true,
                      .span = {offsetOf(diagnostic.range.start),
                               std::max(offsetOf(diagnostic.range.start), offsetOf(diagnostic.range.end))},
                      .detail = static_cast<int>(m_trace.m_raised.size()) - 1});
            }
        }
    }

    Trace &m_trace;
    const Diagnostics &m_known;
    Visitor m_visit;
    Phase m_phase = Phase::Scan;
    const StepKind *m_outer = nullptr;
    int m_innermost = -1;
    int m_offset = 0;
};

Trace::Trace(const Dialect &dialect, const Template &source, const Options &options, const Diagnostics &known)
    : Trace(dialect, source)
{
    m_steps.reserve(source.text().size() / 6);
    Recorder recorder(*this, known, [this](const Trace &, const Step &step) { m_steps.push_back(step); });
    recorder.newAnswers = &m_answers;
    m_result = runUnder(recorder, dialect, source, options);
}

void Trace::stream(const Dialect &dialect, const Template &source, const Options &options, const Diagnostics &known,
                   const Visitor &visit)
{
    Trace trace(dialect, source);
    Recorder recorder(trace, known, visit);
    runUnder(recorder, dialect, source, options);
}

Range Trace::rangeOf(const Step &step) const
{
    if (step.does(Step::Effect::Warns) && static_cast<size_t>(step.detail) + m_lateCount >= m_raised.size() &&
        m_lateCount > 0) {
        return diagnosticOf(step).range;
    }
    // What de-indenting removed lies beside a line break, and every line break outside a tag is in one of these.
    const bool holdsLineBreaks = step.does(Step::Effect::SkipsSpace) || step.does(Step::Effect::ReadsText);
    return holdsLineBreaks && !step.span.isEmpty() ? m_source.toFileWithMargins(step.span) : m_source.toFile(step.span);
}

QString Trace::explanationOf(const Step &step) const
{
    std::array<QString, 3> arguments{excerpt(step.first), excerpt(step.second), withVisibleSpace(step.first, 40)};
    if (step.does(Step::Effect::Warns)) {
        arguments[0] = diagnosticOf(step).message();
    } else if (step.kind->detailText != nullptr && step.second.empty()) {
        arguments[1] = step.kind->detailText(step.detail);
    }
    return fillIn(QCoreApplication::translate("Step", step.kind->sentence), arguments);
}

std::vector<Text> Trace::openTagsAfter(const Step &step) const
{
    std::vector<Text> names;
    for (int index = step.openTag; index >= 0; index = m_tags[static_cast<size_t>(index)].outer) {
        names.push_back(m_tags[static_cast<size_t>(index)].name);
    }
    std::ranges::reverse(names);
    return names;
}

QStringList Trace::callPathOf(const Step &step) const
{
    return m_dialect->callPathOf(step, step.does(Step::Effect::Warns) ? &diagnosticOf(step) : nullptr);
}

Diagnostics Trace::diagnosticsAt(size_t index) const
{
    const auto count = std::ranges::count_if(std::span(m_steps).first(index + 1),
                                             [](const Step &step) { return step.does(Step::Effect::Warns); });
    Diagnostics raised(m_raised.begin(), m_raised.begin() + count);
    sortDiagnostics(raised);
    return raised;
}

std::vector<Variable> Trace::variablesAt(size_t index, const View &state) const
{
    std::vector<Variable> variables = m_dialect->scannerVariablesAt(*this, index);
    std::ranges::move(state.variables(), std::back_inserter(variables));
    return variables;
}

ViewPtr Trace::stateAt(size_t index) const
{
    Countdown countdown(std::min(index, m_steps.size() - 1 - m_lateCount));
    countdown.earlierAnswers = &m_answers;
    return runUnder(countdown, m_result->dialect(), m_result->source, m_result->options);
}

} // namespace vuescope
