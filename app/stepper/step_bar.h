#pragma once

#include "app/stepper/stepper.h"

#include <QWidget>

class QLabel;

namespace vuescope {

class PhaseSlider;

/// The debugger's controls and the sentence for the current step. It is there exactly while a step is shown.
class StepBar : public QWidget {
    Q_OBJECT

public:
    StepBar(Inspection &inspection, Stepper &stepper);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showStep();

    Inspection &m_inspection;
    PhaseSlider *m_slider;
    QLabel *m_count;
    QLabel *m_sentence;
};

} // namespace vuescope
