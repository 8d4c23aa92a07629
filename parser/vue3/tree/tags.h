#pragma once

#include "parser/vue3/tree/node.h"

namespace vuescope::vue3 {

// What Vue 3 knows of HTML, SVG and MathML. Letter case counts.

enum TagTrait : uint8_t { NativeTag = 1, VoidTag = 2, TablePart = 4, PickyParent = 8, PickyChild = 16 };
unsigned traitsOfTag(Text tag);

Namespace namespaceOf(Text tag, const Element *parent);
/// Whether a browser's parser leaves `child` inside `parent`.
bool mayNest(Text parent, Text child);

/// Whether the attribute means the same in a string of HTML as it does when it is set.
bool isKnownAttribute(Text name, Namespace ns);
bool isBooleanAttribute(Text name);
/// Those that a template may use without the component offering them.
bool isAllowedGlobal(Text name);

} // namespace vuescope::vue3
