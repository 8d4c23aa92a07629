#pragma once

#include <QString>

namespace vuescope {

// What the ending of a file's name says. Letter case does not count.

bool isComponentName(const QString &path);
bool isHtmlName(const QString &path);
bool isPugName(const QString &path);
bool isScriptName(const QString &path);

/// The language of a script or of a server's view, as findTemplates takes it. Empty for any other file.
QString languageOf(const QString &path);

} // namespace vuescope
