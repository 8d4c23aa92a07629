#include "parser/trace_recording.h"

#include "parser/optimize/static_marks.h"
#include "parser/text/sentence.h"

#include <QCoreApplication>

namespace vuescope {
namespace {

AnalysisPtr runUnder(Tracer &tracer, const Template &source, const Options &options)
{
    SyntaxChecker unused;
    return analyze(source, options, unused, Stage::Optimize, &tracer);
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
    Recorder(Trace &trace, Visitor visit) : m_trace(trace), m_visit(std::move(visit)) {}

    void step(const Step &step) override
    {
        if (opensTag(step.note)) {
            m_trace.m_tags.push_back({step.first, m_innermost});
            m_innermost = static_cast<int>(m_trace.m_tags.size()) - 1;
        } else if (!step.nested && step.kind() == "end") {
            m_innermost = m_trace.m_tags[static_cast<size_t>(m_innermost)].outer;
        }
        m_offset = step.isScannerStep() ? std::max(m_offset, step.span.end) : m_offset;
        Step recorded = step;
        recorded.openTag = m_innermost;
        recorded.offset = m_offset;
        m_visit(m_trace, recorded);
    }

    void raise(const Diagnostic &diagnostic) override { m_trace.m_raised.push_back(diagnostic); }

private:
    Trace &m_trace;
    Visitor m_visit;
    int m_innermost = -1;
    int m_offset = 0;
};

Trace::Trace(const Template &source, const Options &options) : Trace(source)
{
    m_steps.reserve(source.text().size() / 6);
    Recorder recorder(*this, [this](const Trace &, const Step &step) { m_steps.push_back(step); });
    m_analysis = runUnder(recorder, source, options);
}

void Trace::stream(const Template &source, const Options &options, const Visitor &visit)
{
    Trace trace(source);
    Recorder recorder(trace, visit);
    runUnder(recorder, source, options);
}

Range Trace::rangeOf(const Step &step) const
{
    // What de-indenting removed lies beside a line break, and every line break outside a tag is in one of these.
    const bool holdsLineBreaks =
        step.note == Note::Trimmed || step.note == Note::NewlineIgnored || step.kind() == "chars";
    return holdsLineBreaks && !step.span.isEmpty() ? m_source.toFileWithMargins(step.span) : m_source.toFile(step.span);
}

QString Trace::explanationOf(const Step &step) const
{
    std::array<QString, 3> arguments{excerpt(step.first), excerpt(step.second), withVisibleSpace(step.first, 40)};
    if (step.note == Note::Warning) {
        arguments[0] = diagnosticOf(step).message();
    } else if (step.note == Note::MarkedDynamic) {
        arguments[1] = reasonText(static_cast<Staticness>(step.detail));
    }
    return fillIn(QCoreApplication::translate("Step", noteEntry(step.note).sentence), arguments);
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

AnalysisPtr Trace::stateAt(size_t index) const
{
    Countdown countdown(index);
    return runUnder(countdown, m_analysis->source, m_analysis->options);
}

} // namespace vuescope
