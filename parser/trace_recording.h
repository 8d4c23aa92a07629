#pragma once

#include "parser/analysis.h"

namespace vuescope {

/// The steps that the parser takes over one template. The last is always Note::Done.
class Trace {
public:
    Trace(const Template &source, const Options &options);

    /// Calls `visit` at each step and keeps none. The trace that it is given can describe that step, and no more.
    using Visitor = std::function<void(const Trace &, const Step &)>;
    static void stream(const Template &source, const Options &options, const Visitor &visit);

    const std::vector<Step> &steps() const { return m_steps; }
    /// The result of the traced run, up to the static marks.
    const Analysis &result() const { return *m_analysis; }

    /// Where the step is in the file. Between them, the steps cover every character of the template.
    Range rangeOf(const Step &step) const;
    /// One sentence about the step, in the current language.
    QString explanationOf(const Step &step) const;
    /// The scanner's open tags after the step, outermost first.
    std::vector<Text> openTagsAfter(const Step &step) const;
    /// What a step of Note::Warning reports.
    const Diagnostic &diagnosticOf(const Step &step) const { return m_raised[static_cast<size_t>(step.detail)]; }

    /// The tree, the parser's state and the diagnostics just after a step: the real parser, run again up to there.
    AnalysisPtr stateAt(size_t index) const;

private:
    class Recorder;
    struct OpenTag {
        Text name;
        int outer;
    };

    explicit Trace(Template source) : m_source(std::move(source)) {}

    Template m_source;
    AnalysisPtr m_analysis;
    std::vector<Step> m_steps;
    std::vector<OpenTag> m_tags;
    Diagnostics m_raised;
};

using TracePtr = std::shared_ptr<const Trace>;

} // namespace vuescope
