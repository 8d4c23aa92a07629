#include "tests/support/js_invariants.h"

#include "parser/js/parse.h"
#include "parser/js/token_stream.h"
#include "parser/js/values.h"

namespace vuescope::test {
namespace {

const char *faultOfNode(const js::Node &node, const js::Tree &tree, CodeRange whole)
{
    if (node.range.start > node.range.end || !whole.covers(node.range)) {
        return "a node lies in the code";
    }
    if (node.binding != js::unbound && static_cast<size_t>(node.binding) >= tree.bindings.size()) {
        return "a name's binding exists";
    }
    if (tree.error) {
        return nullptr;
    }
    if (node.is(js::Kind::Missing)) {
        return "valid code lacks no node";
    }
    if (const js::Binding *const binding = tree.bindingOf(node);
        binding != nullptr && binding->name->text != node.text) {
        return "a name is bound to its own declaration";
    }
    // A parameter's decorators stand before it.
    const auto liesWithin = [&](const js::Node &child) {
        return child.is(js::Kind::Decorator) || node.range.covers(child.range);
    };
    return std::ranges::all_of(node.children(), liesWithin) ? nullptr : "ranges nest";
}

bool tokensCoverCode(Text code)
{
    js::TokenStream tokens(code);
    const char16_t *end = code.data();
    for (js::TokenStream::Item item = tokens.next(); item.token != js::Token::End; item = tokens.next()) {
        if (item.text.empty() || item.text.data() < end || !trimmed(textBetween(end, item.text.data())).empty()) {
            return false;
        }
        end = endOf(item.text);
    }
    return trimmed(textBetween(end, endOf(code))).empty();
}

} // namespace

QString firstBrokenJsInvariant(const QString &code, unsigned choice)
{
    js::ParseOptions options{.goal = static_cast<js::Goal>(choice % 6),
                             .language = {choice / 6 % 2 == 1, choice / 12 % 2 == 1},
                             .strict = choice / 24 % 2 == 1};
    Arena arena;
    const js::Tree tree = js::parse(viewOf(code), options, arena);
    const CodeRange whole{0, static_cast<int>(code.size())};
    const js::Constants constants({&tree, 1});
    const char *fault = nullptr;
    js::forEachNode(*tree.root, [&](const js::Node &node) {
        fault = fault != nullptr ? fault : faultOfNode(node, tree, whole);
        // These must only come back.
        std::ignore = constants.stringOf(&node);
        std::ignore = constants.propertyOf(&node, u"a");
    });
    if (fault != nullptr) {
        return fault;
    }
    if (tree.error && !whole.covers(tree.error->range)) {
        return "an error lies in the code";
    }
    options.onlyJudges = true;
    if (js::parse(viewOf(code), options, arena).error.has_value() != tree.error.has_value()) {
        return "only judging gives the same verdict";
    }
    return tokensCoverCode(viewOf(code)) ? QString() : "only white space lies between tokens";
}

} // namespace vuescope::test
