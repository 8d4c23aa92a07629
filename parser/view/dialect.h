#pragma once

#include "parser/view/step.h"
#include "parser/view/view.h"

namespace vuescope {

class Trace;

/// A field in which the compiler keeps an element's attributes.
struct AttributeHolder {
    Text name;
    /// The parser takes an attribute out of it to process it.
    bool isConsumed = false;
};

/// One Vue's template language. It has no state.
class Dialect {
public:
    Dialect() = default;
    Q_DISABLE_COPY_MOVE(Dialect)
    virtual ~Dialect() = default;

    virtual int majorVersion() const = 0;

    /// Any input gives a view. `tracer` sees each step, and may stop the run.
    virtual ViewPtr analyze(Template source, const Options &options, SyntaxChecker &checker, Stage lastStage,
                            Tracer *tracer) const = 0;

    enum class Reading : uint8_t {
        /// The top level of a single-file component, as this Vue splits it.
        Blocks,
        PageTopLevel,
        WholePage,
    };
    /// Spans count from the start of `file`. Delimiters can decide where a block ends.
    virtual Markup readMarkup(Text file, Reading reading, const Options &options) const = 0;

    virtual std::span<const StepKind> stepKinds() const = 0;
    /// The functions of Vue's own that are at work, outermost first. `name@file` says which of several is meant.
    /// `raised` is what a warning reports.
    virtual QStringList callPathOf(const Step &step, const Diagnostic *raised) const = 0;
    virtual PatternMatch patternAt(const Step &step, Text source) const = 0;
    /// Those that follow from the steps up to `index`. A stopped view has the others.
    virtual std::vector<Variable> scannerVariablesAt(const Trace &trace, size_t index) const = 0;

    virtual std::span<const AttributeHolder> attributeHolders() const = 0;

    /// Whether the tag is taken for an element of the platform, and so not for a component.
    virtual bool isNativeTag(Text tag) const = 0;
    virtual bool isVoidTag(Text tag) const = 0;
    /// Whether a template that reads `name` gets the global of that name.
    virtual bool isGlobal(Text name, const Options &options) const = 0;
    /// What a runtime helper in the generated code does, in the current language. Empty for any other name.
    virtual QString describeHelper(Text name) const = 0;
};

} // namespace vuescope
