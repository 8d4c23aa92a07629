#pragma once

#include <QString>

namespace vuescope {

/// Who may read a file that does not exist yet.
enum class Readers : uint8_t { AsUsual, OwnerOnly };

/// Changes a file's content and nothing else about it: links of both kinds, owner, permissions and extended attributes
/// stay. That is atomic where a renamed copy can have them all. Otherwise the file is written in place, and put back
/// if that fails. Returns why it failed, or nothing.
[[nodiscard]] QString writeFile(const QString &path, QByteArrayView bytes, Readers readers = Readers::AsUsual);

} // namespace vuescope
