#include "app/stepper/step_bar.h"

#include "app/stepper/phase_slider.h"
#include "app/widgets/colors.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "app/widgets/prose.h"

#include <QComboBox>
#include <QPainter>
#include <QSlider>
#include <QToolButton>

namespace vuescope {

StepBar::StepBar(Inspection &inspection, Stepper &stepper)
    : m_inspection(inspection), m_slider(new PhaseSlider), m_count(makePlainLabel()),
      m_sentence(new ProseLabel("stepSentence", 2))
{
    setObjectName("stepBar");
    m_slider->setObjectName("stepSlider");
    m_slider->setAccessibleName(tr("Step"));
    m_count->setAlignment(Qt::AlignTop);
    QFont bold = font();
    bold.setBold(true);
    m_count->setFont(bold);
    QComboBox *const speed = makeChoice("stepSpeed", tr("Steps a second"), {});
    for (const int rate : {1, 2, 4, 10, 30}) {
        speed->addItem(tr("%1/s").arg(rate), rate);
    }
    connect(speed, &QComboBox::currentIndexChanged, &stepper,
            [&stepper, speed] { stepper.setStepsPerSecond(speed->currentData().toInt()); });
    speed->setCurrentIndex(1);

    QHBoxLayout *const controls = makeRow({});
    controls->setSpacing(0);
    using enum ActionId;
    for (const std::initializer_list<ActionId> group :
         {std::initializer_list<ActionId>{StepBack, StepInto, StepOver, StepOut},
          {StepFirst, StepLast},
          {Continue, RunToCaret, NextWarning, Breakpoint}}) {
        std::ranges::for_each(group, [&](ActionId id) { controls->addWidget(makeButton(stepper.command(id))); });
        auto *const rule = new QFrame;
        rule->setFrameShape(QFrame::VLine);
        rule->setForegroundRole(QPalette::Dark);
        rule->setFixedSize(9, 16);
        controls->addWidget(rule);
    }
    controls->addWidget(makeButton(stepper.command(Play)));
    controls->addWidget(speed);
    controls->addSpacing(8);
    controls->addWidget(m_slider, 1);
    controls->addSpacing(4);
    controls->addWidget(makeButton(stepper.command(ActionId::Stop)));
    QHBoxLayout *const words = makeRow({m_count, m_sentence});
    words->setContentsMargins(8, 0, 8, 0);
    words->setSpacing(10);
    words->setStretch(1, 1);
    QVBoxLayout *const column = makeColumn(this);
    column->addLayout(controls);
    column->addLayout(words);

    connect(m_slider, &QSlider::valueChanged, &stepper,
            [&stepper](int index) { stepper.goTo(static_cast<size_t>(index)); });
    connect(&inspection, &Inspection::analysisChanged, this, &StepBar::showStep);
    hide();
}

void StepBar::showStep()
{
    const std::optional<StepStop> &stop = m_inspection.step();
    setVisible(stop.has_value());
    const QSignalBlocker quiet(m_slider);
    m_slider->setTrace(stop ? stop->trace : nullptr);
    if (stop) {
        const auto count = static_cast<int>(stop->trace->steps().size());

        m_slider->setValue(static_cast<int>(stop->index));
        m_count->setText(tr("Step %1 of %2").arg(stop->index + 1).arg(count));
        m_sentence->setText(stop->trace->explanationOf(stop->step()));
    }
}

void StepBar::paintEvent(QPaintEvent * /*event*/) { QPainter(this).fillRect(rect(), colors().changed); }

} // namespace vuescope
