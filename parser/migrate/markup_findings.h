#pragma once

// Silent changes that lie in how elements stand to each other.

#include "parser/vue2/tree/tree.h"

#include "parser/diagnostics/diagnostic.h"
#include "parser/text/template.h"

namespace vuescope {

void findRemovedWhiteSpace(const vue2::Element &parent, const Template &source, DiagnosticCollector &found);
void findRouterForms(const vue2::Tree &tree, const vue2::Element &element, const Template &source,
                     DiagnosticCollector &found);

/// Whether the tag is that of a component with this name in kebab case.
bool isNamed(const vue2::Element &element, QStringView name);
/// `<transition>` or `<keep-alive>`.
bool isWrapper(const vue2::Element &element);

} // namespace vuescope
