#pragma once

#include "parser/text/text.h"

#include <optional>

namespace vuescope::vue2 {

/// The parts of `(alias, iterator1, iterator2) in list`, as views into it.
struct ForClause {
    Text list;
    Text alias;
    std::optional<Text> iterator1;
    std::optional<Text> iterator2;
};

std::optional<ForClause> parseForClause(Text value);

} // namespace vuescope::vue2
