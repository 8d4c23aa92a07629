#pragma once

#include "parser/text/range.h"
#include "parser/text/text.h"

#include <vector>

namespace vuescope {

/// Counted from 1; columns are UTF-16 units.
struct LineColumn {
    int line = 1;
    int column = 1;
};

/// Where the lines of a file start. LF, CRLF and a lone CR each end a line.
class LineIndex {
public:
    explicit LineIndex(QString text);

    LineColumn locate(int position) const;
    /// The line without its ending.
    Range lineRange(int line) const;
    const QString &text() const { return m_text; }

private:
    QString m_text;
    std::vector<int> m_starts{0};
};

} // namespace vuescope
