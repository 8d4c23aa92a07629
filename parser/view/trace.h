#pragma once

#include "parser/view/dialect.h"

namespace vuescope {

/// The steps that the parser takes over one template. The last one finishes.
class Trace {
public:
    Trace(const Dialect &dialect, const Template &source, const Options &options);
    /// Of the run that gave `view`.
    explicit Trace(const View &view) : Trace(view.dialect(), view.source, view.options) {}

    /// Calls `visit` at each step and keeps none. The trace that it is given can describe that step, and no more.
    using Visitor = std::function<void(const Trace &, const Step &)>;
    static void stream(const Dialect &dialect, const Template &source, const Options &options, const Visitor &visit);

    const std::vector<Step> &steps() const { return m_steps; }
    /// The result of the traced run, without code.
    const View &result() const { return *m_result; }

    /// Where the step is in the file. Between them, the steps cover every character of the template.
    Range rangeOf(const Step &step) const;
    /// One sentence about the step, in the current language.
    QString explanationOf(const Step &step) const;
    /// The scanner's open tags after the step, outermost first.
    std::vector<Text> openTagsAfter(const Step &step) const;
    /// What a step that warns reports.
    const Diagnostic &diagnosticOf(const Step &step) const { return m_raised[static_cast<size_t>(step.detail)]; }

    /// The tree, the parser's state and the diagnostics just after a step: the real parser, run again up to there.
    ViewPtr stateAt(size_t index) const;

private:
    class Recorder;
    struct OpenTag {
        Text name;
        int outer;
    };

    explicit Trace(Template source) : m_source(std::move(source)) {}

    Template m_source;
    ViewPtr m_result;
    std::vector<Step> m_steps;
    std::vector<OpenTag> m_tags;
    Diagnostics m_raised;
};

using TracePtr = std::shared_ptr<const Trace>;

} // namespace vuescope
