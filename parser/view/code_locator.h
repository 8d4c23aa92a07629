#pragma once

#include "parser/view/view.h"

#include <map>

namespace vuescope {

/// A token of generated code that a build refuses.
struct CodeFault {
    Code code;
    /// The diagnostic's second argument. The first is the token.
    QString detail{};
};

using CodeFaults = std::map<CodeRange, CodeFault>;

/// The diagnostic for what strict code forbids.
Code codeForStrictFault(js::Problem problem);

/// Reports each fault at the token in the template that it was generated from.
void reportCodeFaults(const View &view, const GeneratedFunction &function, CodeFaults faults,
                      DiagnosticCollector &found);

} // namespace vuescope
