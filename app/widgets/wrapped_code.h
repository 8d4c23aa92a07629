#pragma once

#include "parser/text/range.h"
#include "parser/text/text.h"

#include <QTextLayout>

namespace vuescope {

/// JavaScript or JSON cut into rows of at most some width, each of which can be coloured on its own.
class WrappedCode {
public:
    struct Row {
        CodeRange range;
        /// The start of the token in which the row begins.
        int tokenStart = 0;
        int line = 0;
        /// In columns, for a row that goes on from the one above.
        int indent = 0;
    };

    WrappedCode(QString text, int columns);

    const QString &text() const { return m_text; }
    int columns() const { return m_columns; }
    const Row &row(int index) const { return m_rows[static_cast<size_t>(index)]; }
    int rowCount() const { return static_cast<int>(m_rows.size()); }
    int rowAt(int position) const;
    QString textOf(const Row &row) const { return m_text.mid(row.range.start, row.range.length()); }
    QList<QTextLayout::FormatRange> formatsOf(const Row &row) const;
    /// The token at `position`, or an empty text.
    Text tokenAt(int position) const;

private:
    void addLine(CodeRange range, int line);
    template <typename Visit> void forEachToken(const Row &row, Visit visit) const;

    QString m_text;
    int m_columns;
    std::vector<Row> m_rows;
};

} // namespace vuescope
