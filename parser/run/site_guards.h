#pragma once

#include <QJsonArray>
#include <QStringList>

namespace vuescope {

/// For each site of a RunnableCode's script, what may decide whether it is reached: `[parent, changes]`. The parent is
/// the site around it, or -1. A change is `[name, value]`, where null stands for the opposite of one of `switches`.
QJsonArray guardsOfSites(const QString &script, const QStringList &switches);

} // namespace vuescope
