#pragma once

#include <QString>

namespace vuescope::vue2 {

/// The optimiser's verdict on a node: static, or the first reason why not.
enum class Staticness : uint8_t {
    NotVisited,
    Static,
    Interpolation,
    Bindings,
    Condition,
    Loop,
    BuiltInTag,
    Component,
    InTemplateLoop,
    Namespace,
    TemplateTag,
    SpecialAttribute,
    Child,
};

/// Why a node is static or not, as a clause in the current language.
QString reasonText(Staticness staticness);

} // namespace vuescope::vue2
