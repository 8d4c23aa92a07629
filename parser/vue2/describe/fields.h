#pragma once

#include "parser/view/dialect.h"
#include "parser/vue2/tree/node.h"

namespace vuescope::vue2 {

inline constexpr AttributeHolder attributeMaps[] = {{u"attrsList", true}, {u"attrsMap"}, {u"rawAttrsMap"}};

/// Turns facts into Vue's fields.
void describeNode(const Node &node, const Template &source, FieldSink &sink);

/// The name of the field in which Vue keeps facts of this kind.
Text fieldName(FactKind kind);

} // namespace vuescope::vue2
