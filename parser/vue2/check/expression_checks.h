#pragma once

#include "parser/js/syntax_checker.h"
#include "parser/vue2/tree/context.h"

namespace vuescope::vue2 {

/// Vue's checks of the template's expressions. Like Vue's, they pass over v-else branches and scoped slots.
void checkExpressions(Context &context, SyntaxChecker &checker);

/// A syntax error as the user should see it: in their own text, not in the code generated from it.
struct PlacedError {
    Span span;
    Text expression;
    QString reason;
};

/// The first interpolation of `node` that is no valid expression.
std::optional<PlacedError> findBrokenInterpolation(const Template &source, const TextNode &node,
                                                   SyntaxChecker &checker);

} // namespace vuescope::vue2
