#pragma once

#include "parser/vue2/tree/element_editor.h"

// The passes that turn an element's attributes into facts, in the order in which Vue runs them.
namespace vuescope::vue2 {

/// Replaces `<input v-model :type>` with a `v-if` over three copies, and returns the first. Null for other inputs.
Element *splitInputByType(ElementEditor &editor);

// When the element opens.
void processPre(ElementEditor &editor);
void keepAttributesRaw(ElementEditor &editor);
void processLoop(ElementEditor &editor);
void processCondition(ElementEditor &editor);
void processOnce(ElementEditor &editor);

/// When it closes: everything else.
void processOnClose(ElementEditor &editor);

// The larger parts of processOnClose.
void processSlotContent(ElementEditor &editor);
void processRemainingAttributes(ElementEditor &editor);

/// Leaves each name in `scopedSlots` once, with its last content, in the order of a JavaScript object.
void settleScopedSlots(Context &context, Element &element);

} // namespace vuescope::vue2
