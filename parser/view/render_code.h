#pragma once

#include "parser/text/range.h"
#include "parser/view/node_id.h"

#include <vector>

namespace vuescope {

/// Which node or attribute a stretch of code was generated for.
struct CodeLink {
    /// What the stretch is to JavaScript, so that it can be checked on its own. `Structure` holds other links.
    enum class Form : uint8_t { Structure, Expression, Property, Parameters };

    CodeRange code;
    NodeId node = NodeId::None;
    /// That of the attribute, or else that of the node.
    Span source;
    Form form = Form::Structure;
    bool isForAttribute = false;
};

struct GeneratedFunction {
    /// The function's body.
    QString code;
    /// A link comes after the links inside it.
    std::vector<CodeLink> links;
};

struct RenderCode {
    GeneratedFunction render;
    std::vector<GeneratedFunction> staticRenderFns;
};

} // namespace vuescope
