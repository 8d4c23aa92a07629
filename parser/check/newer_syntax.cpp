#include "parser/check/newer_syntax.h"

namespace vuescope {

Diagnostics findSyntaxFromVue26(const Tree &tree, const Template &source, Release projectVue)
{
    DiagnosticCollector found;
    const QString version = projectVue.name();
    for (const Element *const element : tree.written) {
        if (element->underPre || element->hasAttribute(Known::VPre)) {
            continue;
        }
        for (const Attribute &attribute : element->attributes) {
            if (attribute.known == Known::VSlot || attribute.hasDynamicArgument) {
                found.add(Code::NeedsVue26, source.toFile(attribute.nameSpan()), attribute.name, viewOf(version));
            }
        }
    }
    return found.take();
}

} // namespace vuescope
