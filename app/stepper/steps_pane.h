#pragma once

#include "app/inspection/pane.h"
#include "app/stepper/stepper.h"

class QComboBox;

namespace vuescope {

class ElidedLabel;
class RowTable;

/// All steps, and above them the call path and the pattern of the current one.
class StepsPane : public Pane {
    Q_OBJECT

public:
    StepsPane(Inspection &inspection, Stepper &stepper);

private:
    void refresh() override;
    void offerFilters(const TracePtr &trace);
    void listSteps(const TracePtr &trace);
    void showCurrentStep();
    QVariant stepCell(size_t row, int column, int role) const;
    const Step &stepAt(size_t row) const { return m_trace->steps()[m_listed[row]]; }

    Stepper &m_stepper;
    TracePtr m_trace;
    /// The indices of the steps that pass the filter.
    std::vector<size_t> m_listed;
    /// One for each entry of the list.
    std::vector<steps::Filter> m_offered;
    QComboBox *m_filter;
    RowTable *m_stepTable;
    ElidedLabel *m_callPath;
    ElidedLabel *m_pattern;
};

} // namespace vuescope
