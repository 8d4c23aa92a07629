#pragma once

#include <QString>

namespace vuescope::test {

/// Parses `code` as JavaScript and checks what must hold for any input. Returns the first thing that does not, or an
/// empty string. `choice` picks the goal and the language.
QString firstBrokenJsInvariant(const QString &code, unsigned choice);

} // namespace vuescope::test
