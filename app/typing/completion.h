#pragma once

#include "app/project/navigator.h"

namespace vuescope {

struct Completions {
    /// Where the word starts that is being completed. It ends at the caret.
    int start = 0;
    /// The nearest first, whether they fit what is typed or not.
    QStringList words{};
    /// They are attributes, which get a value unless they take none.
    bool areAttributes = false;
};

/// What may stand at the caret: a tag, an attribute, a modifier or a name in scope. For a worker.
Completions completionsAt(const QString &text, int caret, const FileSettings &settings, const QString &path,
                          Navigator &navigator);
bool takesValue(const QString &attribute);

} // namespace vuescope
