#pragma once

#include "parser/text/text.h"

// Vue's guesses at why an expression is wrong. Both look past string literals, as roughly as Vue does.
namespace vuescope::vue2 {

/// The first keyword that cannot name a variable, as a view into `expression`. Empty if there is none.
Text findKeyword(Text expression);
/// The first `delete`, `typeof` or `void` that is used like a method, as a view into `handler`. Empty if there is none.
Text findOperatorCall(Text handler);

} // namespace vuescope::vue2
