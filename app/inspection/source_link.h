#pragma once

#include "app/inspection/inspection.h"
#include "app/widgets/row_table.h"

namespace vuescope {

/// Makes the pointer over a row mark its source, and activating the row go there.
inline void linkRowsToSource(RowTable *table, Inspection &inspection, const std::function<Range(size_t row)> &rangeOf)
{
    QObject::connect(table, &RowTable::rowHovered, &inspection, [&inspection, rangeOf](int row) {
        inspection.hover(row < 0 ? std::nullopt : std::optional(rangeOf(static_cast<size_t>(row))));
    });
    QObject::connect(table, &RowTable::rowActivated, &inspection,
                     [&inspection, rangeOf](size_t row) { inspection.reveal(rangeOf(row)); });
}

} // namespace vuescope
