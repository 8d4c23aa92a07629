#include "app/stepper/phase_slider.h"

#include "app/widgets/colors.h"

#include <QPainter>
#include <QStyle>

namespace vuescope {

QString titleOf(Phase phase, const Options &options)
{
    const QString titles[] = {PhaseSlider::tr("Scanning"), PhaseSlider::tr("Tree building"),
                              options.isVue3() ? PhaseSlider::tr("Transforms") : PhaseSlider::tr("Optimising"),
                              PhaseSlider::tr("Code generation"), PhaseSlider::tr("Checks")};
    return titles[static_cast<size_t>(phase)];
}

PhaseSlider::PhaseSlider() : QSlider(Qt::Horizontal)
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    setFont(small);
    // The groove is in the middle, so this leaves a line of room below it.
    setMinimumHeight(fontMetrics().height() * 2 + 10);
}

void PhaseSlider::setTrace(const TracePtr &trace)
{
    if (std::exchange(m_trace, trace) == trace) {
        return;
    }
    m_starts.clear();
    for (int index = 0; trace != nullptr && index < std::ssize(trace->steps()); ++index) {
        const Phase phase = std::max(trace->steps()[static_cast<size_t>(index)].phase, Phase::Build);
        if (m_starts.empty() || m_starts.back().second != phase) {
            m_starts.emplace_back(index, phase);
        }
    }
    setRange(0, trace != nullptr ? static_cast<int>(trace->steps().size()) - 1 : 0);
    update();
}

void PhaseSlider::paintEvent(QPaintEvent *event)
{
    const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
    const auto placeOf = [&](size_t mark) {
        return mark < m_starts.size()
                   ? handle / 2 + QStyle::sliderPositionFromValue(0, maximum(), m_starts[mark].first, width() - handle)
                   : width();
    };
    const QString names[] = {
        tr("parse"), m_trace != nullptr && m_trace->result().options.isVue3() ? tr("transform") : tr("optimise"),
        tr("generate"), tr("check")};
    QPainter painter(this);
    painter.setPen(colors().faint);
    // Where the last name on each side of the groove ends.
    std::array<int, 2> taken{};
    for (size_t mark = 0; mark < m_starts.size(); ++mark) {

        const QString &name = names[static_cast<size_t>(m_starts[mark].second) - 1];
        // Every other name stands above the groove, so that a short phase has room for its own.
        const bool isAbove = mark % 2 == 1;
        const int room = fontMetrics().horizontalAdvance(name) + 3;
        const int left = placeOf(mark) + room <= width() ? placeOf(mark) + 3 : placeOf(mark) - room;
        painter.drawLine(placeOf(mark), height() / 2, placeOf(mark), isAbove ? 2 : height() - 2);
        if (left >= taken[mark % 2]) {
            painter.drawText(left, isAbove ? fontMetrics().ascent() : height() - fontMetrics().descent(), name);
            taken[mark % 2] = left + room;
        }
    }
    painter.end();
    QSlider::paintEvent(event);
}

} // namespace vuescope
