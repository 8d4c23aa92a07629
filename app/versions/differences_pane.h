#pragma once

#include "app/inspection/pane.h"
#include "parser/text/line_index.h"

#include <optional>

namespace vuescope {

class RowTable;

/// A sentence for each place that Vue 2 and Vue 3 read differently.
class DifferencesPane : public Pane {
    Q_OBJECT

public:
    explicit DifferencesPane(Inspection &inspection);

private:
    void refresh() override;
    void followSelection();
    QVariant cell(size_t row, int column, int role) const;

    VersionDiffPtr m_diff;
    FileAnalysisPtr m_file;
    /// Made when the first row is painted.
    mutable std::optional<LineIndex> m_lines;
    RowTable *m_table;
};

} // namespace vuescope
