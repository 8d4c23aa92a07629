#pragma once

#include "parser/text/text.h"

#include <vector>

namespace vuescope::vue2 {

struct StyleDeclaration {
    Text property;
    Text value;
};

/// The declarations of a `style` attribute, each property once, in the order of Vue's `staticStyle`.
std::vector<StyleDeclaration> parseStaticStyle(Text style);

} // namespace vuescope::vue2
