#pragma once

// A step in the terms of Vue's own source. Our parser has none of these things, so they are worked out when asked for.

#include "parser/view/trace.h"

namespace vuescope::vue2 {

QStringList callPathAt(const Step &step, const Diagnostic *raised);
PatternMatch patternMatchAt(const Step &step, Text source);
std::vector<Variable> scannerVariables(const Trace &trace, size_t index);

} // namespace vuescope::vue2
