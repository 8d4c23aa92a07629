#include "parser/vue2/dialect.h"

#include "parser/vue2/compilation.h"
#include "parser/vue2/describe/fields.h"
#include "parser/vue2/describe/helpers.h"
#include "parser/vue2/describe/steps.h"
#include "parser/vue2/scan/markup_reader.h"
#include "parser/vue2/scan/notes.h"

namespace vuescope::vue2 {
namespace {

class Vue2 final : public Dialect {
public:
    ViewPtr analyze(Template source, const Options &options, SyntaxChecker &checker, Stage lastStage,
                    Tracer *tracer) const override
    {
        return std::make_shared<Compilation>(std::move(source), options, checker, lastStage, tracer);
    }

    int majorVersion() const override { return 2; }
    Markup readMarkup(Text file, Reading reading, const Options & /*options*/) const override
    {
        return scanMarkup(file, reading);
    }
    std::span<const StepKind> stepKinds() const override { return allStepKinds(); }
    QStringList callPathOf(const Step &step, const Diagnostic *raised) const override
    {
        return callPathAt(step, raised);
    }
    PatternMatch patternAt(const Step &step, Text source) const override { return patternMatchAt(step, source); }
    std::vector<Variable> scannerVariablesAt(const Trace &trace, size_t index) const override
    {
        return scannerVariables(trace, index);
    }
    std::span<const AttributeHolder> attributeHolders() const override { return attributeMaps; }
    bool isNativeTag(Text tag) const override { return TagTraits(tag).isReserved(); }
    bool isVoidTag(Text tag) const override { return TagTraits(tag).is(TagTraits::Void); }
    QString describeHelper(Text name) const override { return helperDescription(name); }

    bool isGlobal(Text name, const Options & /*options*/) const override
    {
        constexpr Text globals[] = {u"Array",
                                    u"BigInt",
                                    u"Boolean",
                                    u"Date",
                                    u"Infinity",
                                    u"Intl",
                                    u"JSON",
                                    u"Map",
                                    u"Math",
                                    u"NaN",
                                    u"Number",
                                    u"Object",
                                    u"RegExp",
                                    u"Set",
                                    u"String",
                                    u"decodeURI",
                                    u"decodeURIComponent",
                                    u"encodeURI",
                                    u"encodeURIComponent",
                                    u"isFinite",
                                    u"isNaN",
                                    u"parseFloat",
                                    u"parseInt",
                                    u"require",
                                    u"undefined"};
        return std::ranges::binary_search(globals, name);
    }
};

} // namespace

const Dialect &dialect()
{
    static const Vue2 language;
    return language;
}

} // namespace vuescope::vue2
