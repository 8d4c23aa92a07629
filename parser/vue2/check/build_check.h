#pragma once

#include "parser/options/toolchain.h"
#include "parser/view/code_locator.h"

namespace vuescope::vue2 {

/// What fails when a build makes a module of a function's valid `code`, of which `tree` is the parse.
CodeFaults findBuildFaults(Text code, const js::Tree &tree, const Toolchain &toolchain);

/// The token of `node` that Bublé cannot read or convert, if there is one.
std::optional<CodeRange> findTokenBeyondBuble(Text code, const js::Tree &tree, const js::Node &node);

} // namespace vuescope::vue2
