#pragma once

#include "parser/view/view.h"

namespace vuescope {

/// Vue 3's code as the body of a function that is given `Vue`, with every character in its place.
QString asFunctionBody(const View &view, int maxDepth);

} // namespace vuescope
