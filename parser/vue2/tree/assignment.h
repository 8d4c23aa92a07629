#pragma once

#include "parser/text/text_builder.h"

namespace vuescope::vue2 {

/// Streams as the code that `v-model` and `.sync` use to store `value` in `target`: `a=value`, or a call of `$set`.
struct Assignment {
    Text target;
    Text value;
};
TextBuilder &operator<<(TextBuilder &out, Assignment assignment);

} // namespace vuescope::vue2
