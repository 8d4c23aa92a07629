#pragma once

#include "parser/inspect/compare/alignment.h"

#include <QString>

namespace vuescope {

/// Two texts merged line by line: the newer one, with the lines that it lost put back and marked.
struct TextDiff {
    struct Line {
        Change change = Change::Same;
        /// Where the line starts in the merged text, and in the newer one. A removed line has the next line's place.
        int start = 0;
        int startInAfter = 0;
    };

    QString text;
    std::vector<Line> lines;

    /// One for each line.
    std::vector<Change> changes() const;
    int positionOf(int positionInAfter) const;
    int positionInAfter(int position) const;
};

/// Keeps only `context` unchanged lines around each change, if that is not negative.
TextDiff diffLines(const QString &before, const QString &after, int context = -1);

} // namespace vuescope
