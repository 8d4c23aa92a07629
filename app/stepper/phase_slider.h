#pragma once

#include "parser/view/trace.h"

#include <QSlider>

namespace vuescope {

/// In the current language.
QString titleOf(Phase phase, const Options &options);

/// A slider over a trace's steps, with a mark and a name where each phase starts.
class PhaseSlider : public QSlider {
    Q_OBJECT

public:
    PhaseSlider();

    void setTrace(const TracePtr &trace);
    /// The first step of each phase. Scanning and tree building count as one, since they take turns.
    const std::vector<std::pair<int, Phase>> &phaseStarts() const { return m_starts; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    TracePtr m_trace;
    std::vector<std::pair<int, Phase>> m_starts;
};

} // namespace vuescope
