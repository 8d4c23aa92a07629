#pragma once

#include "app/inspection/pane.h"

namespace vuescope {

class RowTable;

/// The parser's variables at the current step. Those that the step has changed light up.
class VariablesPane : public Pane {
    Q_OBJECT

public:
    explicit VariablesPane(Inspection &inspection);

private:
    void refresh() override;
    QVariant cell(size_t row, int column, int role) const;

    RowTable *m_table;
    std::vector<Variable> m_variables;
    /// One step earlier. Empty at the first step.
    std::vector<Variable> m_earlier;
};

} // namespace vuescope
