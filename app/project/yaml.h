#pragma once

#include <QStringList>

#include <functional>

namespace vuescope {

/// Calls `visit` for each scalar that is the value of a key, with the keys that lead to it. Lists are passed over, and
/// so is all that follows a syntax error.
void forEachYamlValue(const QString &yaml,
                      const std::function<void(const QStringList &keys, const QString &value)> &visit);

} // namespace vuescope
