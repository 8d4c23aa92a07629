#pragma once

#include "parser/vue3/transform/workshop.h"

namespace vuescope::vue3 {

/// Caches what never changes, and moves constant props out of the render function.
void cacheStaticContent(Workshop &shop, Item &root);

/// Turns each long enough run among the `owner`'s children that `isStatic` into one string of HTML. The run's first
/// item stays, with that string for its code.
void stringifyRuns(Workshop &shop, Item &owner);

/// The one child that is no comment, if there is exactly one.
const Item *soleContentOf(const Item &owner);

} // namespace vuescope::vue3
