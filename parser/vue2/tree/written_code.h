#pragma once

#include "parser/view/embedded_code.h"
#include "parser/vue2/tree/tree.h"

// Where Vue 2 finds JavaScript in a template, and which of the template's variables each piece sees.
namespace vuescope::vue2 {

bool hasWrittenCode(const Node &node);
std::vector<CodeHolder> writtenCodeOf(const Node &node, const Template &source);
NodeScope scopeOpenedBy(const Node &node);

/// Calls `visit` with each piece of code, in the tree or dropped from it, whose node `isWanted`.
template <typename IsWanted, typename Visit>
void forEachWrittenCode(const Tree &tree, const Template &source, IsWanted isWanted, Visit visit)
{
    const auto visitNode = [&](const Node *node, Span head) {
        for (const CodeHolder &holder :
             isWanted(source.text(head)) ? writtenCodeOf(*node, source) : std::vector<CodeHolder>()) {
            std::ranges::for_each(holder.pieces, visit);
        }
    };
    for (const Element *const element : tree.written) {
        visitNode(element, element->startTag());
    }
    for (const TextNode *const text : tree.interpolations) {
        visitNode(text, text->span);
    }
}

} // namespace vuescope::vue2
