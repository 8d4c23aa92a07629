#pragma once

#include "parser/diagnostics/diagnostic.h"
#include "parser/options/options.h"
#include "parser/text/template.h"
#include "parser/view/render_code.h"

namespace vuescope {

/// How far to go: the tree, or all that Vue's `compile` does.
enum class Stage : uint8_t { Parse, Compile };

/// What a compiler makes of one template. It never changes, so threads may share it.
struct Analysis {
    Template source;
    Options options;
    /// Empty unless the last stage was Compile, and for a template that is past a limit.
    RenderCode code{};
    /// In the order of the file.
    Diagnostics diagnostics{};
};

} // namespace vuescope
