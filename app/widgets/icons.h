#pragma once

#include "parser/diagnostics/catalogue.h"

#include <QIcon>

namespace vuescope {

/// An icon from resources/icons, drawn at any size in the palette's text colour.
QIcon themedIcon(const QString &name);
/// Each severity has a shape of its own as well as a colour.
const QIcon &severityIcon(Severity severity);

} // namespace vuescope
