#include "parser/vue2/check/build_check.h"

#include "parser/vue2/dialect.h"

namespace vuescope::vue2 {
namespace {

/// A build turns a name that nothing declares into a property of the instance, which may be spelt in any way.
bool becomesProperty(const js::Tree &tree, CodeRange range, bool runsBuble)
{
    const auto found = std::ranges::lower_bound(tree.names, range, {}, &js::Node::range);
    if (found == tree.names.end() || (*found)->range != range || (*found)->binding != js::unbound) {
        return false;
    }
    const Text name = (*found)->text;
    return name == u"BigInt" ||
           (!dialect().isGlobal(name, {}) && name != u"arguments" && name != u"_c" && !(runsBuble && name == u"_h"));
}

} // namespace

CodeFaults findBuildFaults(Text code, const js::Tree &tree, const Toolchain &toolchain)
{
    CodeFaults faults;
    for (const auto &[problem, range] : tree.strictFaults) {
        // The build takes away the `with` of the function, and of each inline template in it.
        const bool isRemoved = problem == js::Problem::WithStatement &&
                               code.substr(static_cast<size_t>(range.start)).starts_with(u"with(this){");
        if (!isRemoved && !becomesProperty(tree, range, toolchain.runsBuble)) {
            faults.insert(
                {range, {codeForStrictFault(problem), toolchain.runsBuble ? QStringLiteral("Bublé") : toolchain.name}});
        }
    }
    if (toolchain.runsBuble) {
        js::forEachNode(*tree.root, [&](const js::Node &node) {
            if (const std::optional<CodeRange> token = findTokenBeyondBuble(code, tree, node)) {
                faults.insert({*token, {Code::BeyondBuble}});
            }
        });
    }
    return faults;
}

} // namespace vuescope::vue2
