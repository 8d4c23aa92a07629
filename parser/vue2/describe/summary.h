#pragma once

#include "parser/view/view.h"
#include "parser/vue2/tree/node.h"

namespace vuescope::vue2 {

Summary summarize(const Node &node);
/// `<li>`, `#text`, `#comment` or `{{ }}`.
QString shortName(const Node &node);
/// What the optimiser made of the node and why, as a sentence in the current language.
QString staticVerdictOn(const Node &node);
std::vector<AttributeFate> attributeFates(const Element &element);

} // namespace vuescope::vue2
