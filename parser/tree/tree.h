#pragma once

#include "parser/tree/node.h"

#include <vector>

namespace vuescope {

/// The variables of the tree builder. They matter to others only when it was stopped at a step.
struct ParserState {
    /// Outermost first. The last is the current parent.
    ArenaList<Element *> open;
    /// The element at work while it is neither on the stack nor in its final place.
    Element *loose = nullptr;
    bool inVPre = false;
    bool inPre = false;
};

struct Tree {
    Element *root = nullptr;
    /// Every element that has a start tag, in source order, including those that Vue drops or replaces.
    ArenaList<Element *> written;
    /// Every text with an interpolation, in source order.
    ArenaList<TextNode *> interpolations;
    int nodeCount = 0;
    ParserState state;

    const Element *writtenParentOf(const Element &element) const
    {
        return element.writtenParent < 0 ? nullptr : written[static_cast<size_t>(element.writtenParent)];
    }
};

} // namespace vuescope
