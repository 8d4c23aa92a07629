#include "parser/vue3/dialect.h"

#include "parser/view/trace.h"
#include "parser/vue3/compilation.h"
#include "parser/vue3/describe/markup.h"
#include "parser/vue3/transform/helpers.h"
#include "parser/vue3/tree/notes.h"
#include "parser/vue3/tree/tags.h"

namespace vuescope::vue3 {
namespace {

constexpr AttributeHolder holders[] = {{u"props"}};

class Vue3 final : public Dialect {
public:
    int majorVersion() const override { return 3; }

    ViewPtr analyze(Template source, const Options &options, SyntaxChecker &checker, Stage lastStage,
                    Tracer *tracer) const override
    {
        source.keepEdges();
        return std::make_shared<Compilation>(std::move(source), options, checker, lastStage, tracer);
    }

    Markup readMarkup(Text file, Reading reading, const Options &options) const override
    {
        return scanMarkup(file, reading, options);
    }
    std::span<const StepKind> stepKinds() const override { return allStepKinds(); }
    QStringList callPathOf(const Step &step, const Diagnostic *raised) const override
    {
        return callPathAt(step, raised);
    }
    /// Its tokenizer is a state machine, with no patterns.
    PatternMatch patternAt(const Step & /*step*/, Text /*source*/) const override { return {}; }
    std::vector<Variable> scannerVariablesAt(const Trace &trace, size_t index) const override
    {
        const int origin = trace.source().isReadInPlace() ? trace.source().range().start : 0;
        return {{"index", QString::number(origin + trace.steps()[index].offset)}};
    }
    std::span<const AttributeHolder> attributeHolders() const override { return holders; }
    bool isNativeTag(Text tag) const override { return (traitsOfTag(tag) & NativeTag) != 0; }
    bool isVoidTag(Text tag) const override { return (traitsOfTag(tag) & VoidTag) != 0; }
    bool isGlobal(Text name, const Options &options) const override
    {
        return isAllowedGlobal(name) && options.bindingOf(name) == nullptr;
    }
    QString describeHelper(Text name) const override { return describeHelperNamed(name); }
};

} // namespace

const Dialect &dialect()
{
    static const Vue3 language;
    return language;
}

} // namespace vuescope::vue3
