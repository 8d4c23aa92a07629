#pragma once

#include <QString>

#include <vector>

namespace vuescope {

struct Example {
    QString fileName;
    QString title;
    /// What to watch, in one line.
    QString (*hint)();

    QString text() const;
};

/// In the current language. The first is what the window shows when it has nothing else.
std::vector<Example> examples();

} // namespace vuescope
