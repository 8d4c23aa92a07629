#pragma once

#include "parser/source/file_templates.h"

namespace vuescope {

/// A quick search. If it fails, the code has no template, and need not be parsed.
bool mayHoldTemplate(Text code);

/// Adds the templates that are strings in `scripts`, in the order of the file.
void addScriptTemplates(const QString &file, const Scripts &scripts, std::span<const ComponentSite> sites,
                        FileTemplates &found);

} // namespace vuescope
