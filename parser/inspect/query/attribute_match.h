#pragma once

#include "parser/inspect/query/selector.h"
#include "parser/view/markup.h"

namespace vuescope {

/// Whether an attribute has the name and the value that a test of the kind `Attribute` asks for.
bool passesAttributeTest(const Selector::Test &test, const WrittenAttribute &attribute, bool isOnComponent);

} // namespace vuescope
