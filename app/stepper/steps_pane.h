#pragma once

#include "app/inspection/pane.h"
#include "app/stepper/stepper.h"

class QComboBox;

namespace vuescope {

class Dialect;
class ElidedLabel;
class RowTable;

/// All steps of the parse, and above them the parser's variables at the current one.
class StepsPane : public Pane {
    Q_OBJECT

public:
    StepsPane(Inspection &inspection, Stepper &stepper);

private:
    void refresh() override;
    void offerKindsOf(const Dialect &dialect);
    void listSteps();
    void showState();
    QVariant stepCell(size_t row, int column, int role) const;
    const Step &stepAt(size_t row) const { return m_trace->steps()[m_listed[row]]; }

    /// Whose kinds of step the filter offers.
    const Dialect *m_dialect = nullptr;
    TracePtr m_trace;
    /// The indices of the steps that pass the filter.
    std::vector<size_t> m_listed;

    QComboBox *m_filter;
    RowTable *m_stepTable;
    ElidedLabel *m_variables;
    ElidedLabel *m_stack;
};

} // namespace vuescope
