#pragma once

#include "parser/text/template.h"
#include "parser/view/field_sink.h"
#include "parser/vue3/describe/node_index.h"

namespace vuescope::vue3 {

void describeNode(const ShownNode &shown, const Template &source, FieldSink &sink);
/// The field that holds the node's children.
Text childrenField(NodeType type);

} // namespace vuescope::vue3
