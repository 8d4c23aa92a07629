#pragma once

// How a file is laid out, so that an edit can look like its own.

#include <QString>

namespace vuescope {

int lineStartAt(const QString &file, int position);
/// Before the line's ending.
int lineEndAt(const QString &file, int position);
/// That of the line which holds the position.
QString indentationAt(const QString &file, int position);
/// By how much that line is deeper than the one that it stands in.
QString indentationStepAt(const QString &file, int position);
QString lineEndingOf(const QString &file);

} // namespace vuescope
