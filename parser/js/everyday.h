#pragma once

#include "parser/js/parse.h"

// Nearly all code in templates, and all that is generated around it, keeps to a small part of the language. These
// recognise that part several times as fast as `parse`, with no tokens and no tree. True means that the code is valid,
// as strict code too. False means nothing.
namespace vuescope::js {

bool isEverydayExpression(Text code);
/// `goal` is Module or FunctionBody. `allowedWith` is how the compiler spells its own `with`, up to the brace.
bool isEverydayProgram(Text code, Goal goal, int maxDepth, Text allowedWith);

} // namespace vuescope::js
