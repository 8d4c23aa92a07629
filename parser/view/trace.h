#pragma once

#include "parser/view/dialect.h"

namespace vuescope {

/// The steps that the compiler takes over one template. The last one finishes.
class Trace {
public:
    /// Each of `known` that the compiler does not raise itself gets a step among the checks.
    Trace(const Dialect &dialect, const Template &source, const Options &options, const Diagnostics &known = {});
    /// Of the run that gave `view`.
    explicit Trace(const View &view, const Diagnostics &known = {})
        : Trace(view.dialect(), view.source, view.options, known)
    {
    }

    /// Calls `visit` at each step and keeps none. The trace that it is given can describe that step, and no more.
    using Visitor = std::function<void(const Trace &, const Step &)>;
    static void stream(const Dialect &dialect, const Template &source, const Options &options, const Diagnostics &known,
                       const Visitor &visit);

    const std::vector<Step> &steps() const { return m_steps; }
    const View &result() const { return *m_result; }
    const Template &source() const { return m_source; }

    /// Where the step is in the file. Between them, the steps cover every character of the template.
    Range rangeOf(const Step &step) const;
    /// One sentence about the step, in the current language.
    QString explanationOf(const Step &step) const;
    /// The scanner's open tags after the step, outermost first.
    std::vector<Text> openTagsAfter(const Step &step) const;
    /// What a step that warns reports.
    const Diagnostic &diagnosticOf(const Step &step) const { return m_raised[static_cast<size_t>(step.detail)]; }

    QStringList callPathOf(const Step &step) const;
    PatternMatch patternAt(const Step &step) const { return m_dialect->patternAt(step, m_source.text()); }

    /// Those raised up to a step, in the order of the file.
    Diagnostics diagnosticsAt(size_t index) const;
    /// `state` is stateAt(index).
    std::vector<Variable> variablesAt(size_t index, const View &state) const;
    /// The tree, the parser's state and the code just after a step: the real compiler, run again up to there.
    ViewPtr stateAt(size_t index) const;

private:
    class Recorder;
    struct OpenTag {
        Text name;
        int outer;
    };

    Trace(const Dialect &dialect, Template source) : m_dialect(&dialect), m_source(std::move(source)) {}

    const Dialect *m_dialect;

    Template m_source;
    ViewPtr m_result;
    std::vector<Step> m_steps;
    std::vector<OpenTag> m_tags;
    Diagnostics m_raised;
    PluginAnswers m_answers;
    /// How many of the raised, at the end, are not the compiler's own.
    size_t m_lateCount = 0;
};

/// A function of a call path without its `@file`.
inline QString withoutFile(const QString &function) { return function.section(u'@', 0, 0); }

using TracePtr = std::shared_ptr<const Trace>;

} // namespace vuescope
