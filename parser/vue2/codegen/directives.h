#pragma once

#include "parser/vue2/codegen/code_writer.h"

namespace vuescope::vue2 {

struct Listener {
    const Fact *fact = nullptr;
    /// A listener of `v-model`, which runs before the user's.
    bool runsFirst = false;
};

/// What an element's built-in directives add to its data. Vue puts this into the tree; here the tree stays as it is.
struct DirectiveEffects {
    /// The directives that also have work to do at run time.
    ArenaList<const Fact *> runtime;
    ArenaList<Fact> props;
    ArenaList<Listener> listeners;
    const Fact *componentModel = nullptr;
    /// `v-bind` and `v-on` with an object.
    const Fact *boundObject = nullptr;
    const Fact *listenerObject = nullptr;
};

DirectiveEffects expandDirectives(Context &context, const Element &element);
void writeRuntimeDirective(CodeWriter &out, const Element &element, const Fact &directive);
void writeComponentModel(CodeWriter &out, const Element &element, const Fact &model);

} // namespace vuescope::vue2
