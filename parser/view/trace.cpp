#include "parser/view/trace.h"

#include "parser/js/syntax_checker.h"
#include "parser/text/sentence.h"

#include <QCoreApplication>

namespace vuescope {
namespace {

ViewPtr runUnder(Tracer &tracer, const Dialect &dialect, const Template &source, const Options &options)
{
    SyntaxChecker unused;
    return dialect.analyze(source, options, unused, Stage::Optimize, &tracer);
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
        if (step.does(Step::Effect::OpensTag)) {
            m_trace.m_tags.push_back({step.first, m_innermost});
            m_innermost = static_cast<int>(m_trace.m_tags.size()) - 1;
        } else if (step.does(Step::Effect::ClosesTag)) {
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

Trace::Trace(const Dialect &dialect, const Template &source, const Options &options) : Trace(source)
{
    m_steps.reserve(source.text().size() / 6);
    Recorder recorder(*this, [this](const Trace &, const Step &step) { m_steps.push_back(step); });
    m_result = runUnder(recorder, dialect, source, options);
}

void Trace::stream(const Dialect &dialect, const Template &source, const Options &options, const Visitor &visit)
{
    Trace trace(source);
    Recorder recorder(trace, visit);
    runUnder(recorder, dialect, source, options);
}

Range Trace::rangeOf(const Step &step) const
{
    // What de-indenting removed lies beside a line break, and every line break outside a tag is in one of these.
    const bool holdsLineBreaks = step.does(Step::Effect::SkipsSpace) || step.does(Step::Effect::ReadsText);
    return holdsLineBreaks && !step.span.isEmpty() ? m_source.toFileWithMargins(step.span) : m_source.toFile(step.span);
}

QString Trace::explanationOf(const Step &step) const
{
    std::array<QString, 3> arguments{excerpt(step.first), excerpt(step.second), withVisibleSpace(step.first, 40)};
    if (step.does(Step::Effect::Warns)) {
        arguments[0] = diagnosticOf(step).message();
    } else if (step.kind->detailText != nullptr) {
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

ViewPtr Trace::stateAt(size_t index) const
{
    Countdown countdown(index);
    return runUnder(countdown, m_result->dialect(), m_result->source, m_result->options);
}

} // namespace vuescope
