#pragma once

#include "parser/view/view.h"
#include "parser/vue3/describe/node_index.h"

namespace vuescope::vue3 {

QString shortName(const ShownNode &shown);
Summary summarize(const ShownNode &shown);
/// Why the node has its badges, in the current language.
QString explainBadges(const ShownNode &shown);
std::vector<AttributeFate> attributeFates(const Element &element);

} // namespace vuescope::vue3
