#pragma once

#include "parser/vue2/tree/node.h"

#include <vector>

namespace vuescope::vue2 {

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
    /// The start of a chain through every node, in the tree or not.
    const Node *newest = nullptr;
    ParserState state;

    struct Written {
        const Element *element = nullptr;
        /// The last that starts at the offset or before it, or null.
        const Attribute *attribute = nullptr;
    };

    /// The written element whose start tag holds `offset`, or null.
    Written writtenAt(int offset) const
    {
        const auto *const next =
            std::ranges::upper_bound(written, offset, {}, [](const Element *e) { return e->span.start; });
        if (next == written.begin() || !(*(next - 1))->startTag().contains(offset)) {
            return {};
        }
        const Element *const element = *(next - 1);
        const auto *after =
            std::ranges::upper_bound(element->attributes, offset, {}, [](const Attribute &a) { return a.span.start; });
        while (after != element->attributes.begin() && after[-1].synthetic) {
            --after;
        }
        return {element, after != element->attributes.begin() ? after - 1 : nullptr};
    }

    const Element *writtenParentOf(const Element &element) const
    {
        return element.writtenParent < 0 ? nullptr : written[static_cast<size_t>(element.writtenParent)];
    }
};

} // namespace vuescope::vue2
