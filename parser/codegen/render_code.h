#pragma once

#include "parser/tree/context.h"

#include <vector>

namespace vuescope {

/// Which node or attribute a stretch of code was generated for.
struct CodeLink {
    /// What the stretch is to JavaScript, so that it can be checked on its own. `Structure` holds other links.
    enum class Form : uint8_t { Structure, Expression, Property, Parameters };

    CodeRange code;
    Form form = Form::Structure;
    const Node *node = nullptr;
    const Attribute *attribute = nullptr;

    Span source() const { return attribute != nullptr ? attribute->span : node->span; }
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

/// Generates the code for `context.tree`, which it leaves unchanged.
RenderCode generateCode(Context &context);

} // namespace vuescope
