#include "parser/vue2/check/newer_syntax.h"

namespace vuescope::vue2 {

Diagnostics findNewerSyntax(const Tree &tree, const Template &source, Release projectVue)
{
    DiagnosticCollector found;
    const QString version = projectVue.name();
    for (const Element *const element : tree.written) {
        if (element->underPre || element->hasAttribute(Known::VPre)) {
            continue;
        }
        for (const Attribute &attribute : element->attributes) {
            const bool needs25 = attribute.known == Known::SlotScope && predatesSlotScope(projectVue);
            if (needs25 || attribute.known == Known::VSlot || attribute.hasDynamicArgument) {
                found.add(needs25 ? Code::NeedsVue25 : Code::NeedsVue26, source.toFile(attribute.nameSpan()),
                          attribute.name, viewOf(version));
            }
        }
    }
    return found.take();
}

} // namespace vuescope::vue2
