#pragma once

#include "app/document/document.h"

// How a document is read and why, in the current language. It must have an analysis.
namespace vuescope {

/// `Vue 2.6 (yarn.lock) · white space condensed (@vue/cli-service 4)`.
QString readingInBrief(const Document &document);
/// What its project says, in sentences. Paths are shown from `base`.
QStringList findingsFor(const Document &document, const QString &base);

} // namespace vuescope
