#pragma once

#include "parser/text/text.h"

// A parser for the everyday part of JavaScript that builds nothing and can only say "surely valid". It is some fifty
// times as fast as the engine, which judges whatever is not recognised here. False never means "invalid".
namespace vuescope::recognizer {

/// How much stack one level of nesting may take, for callers who derive `maxDepth` from their stack.
inline constexpr size_t stackBytesPerLevel = 2048;

/// Whether `return CODE` is surely a valid function body.
bool isExpression(Text code, int maxDepth);
bool isFunctionBody(Text code, int maxDepth);
bool isParameterList(Text code, int maxDepth);
/// Whether `var CODE=_` is surely valid.
bool isVariable(Text code, int maxDepth);

} // namespace vuescope::recognizer
