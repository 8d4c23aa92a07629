#include "app/stepper/stepper.h"

#include "app/stepper/step_search.h"
#include "app/widgets/icons.h"
#include "app/widgets/parts.h"

#include <QTextBlock>

namespace vuescope {

using Index = std::optional<size_t>;

Stepper::Stepper(Inspection &inspection) : m_inspection(inspection)
{
    makeCommands();
    connect(&m_playTimer, &QTimer::timeout, this, &Stepper::playNextStep);
    connect(&m_retrace, &Job::failed, this, [this](const QString &reason) {
        m_inspection.showStep(std::nullopt);
        Q_EMIT notice(tr("Stepping has stopped: %1.").arg(reason));
    });
    connect(&inspection, &Inspection::resultChanged, this, &Stepper::followEdit);
    connect(&inspection, &Inspection::analysisChanged, this, &Stepper::followInspection);
    connect(&inspection, &Inspection::creationStepRequested, this, [this](int nodeId) {
        perform([nodeId](const Trace &trace, Index) { return steps::creating(trace, nodeId); });
    });
    connect(&inspection, &Inspection::problemStepRequested, this, [this](const Diagnostic &problem) {
        perform([&](const Trace &trace, Index) {
            const Index index = steps::raising(trace, problem);
            if (!index) {
                Q_EMIT notice(tr("The parser does not raise this problem: it is found before or after parsing."));
            }
            return index;
        });
    });
    followInspection();
}

void Stepper::addMove(const char *name, const QString &text, const QList<QKeySequence> &shortcuts, const Move &move)
{
    m_commands << makeAction(this, name, text, shortcuts, [this, move] {
        setPlaying(false);
        m_inspection.whenCurrent([this, move] { perform(move); });
    });
}

void Stepper::makeCommands()
{
    addMove("continue", tr("Start or &Continue"), {Qt::Key_F5}, [this](const Trace &trace, Index at) {
        return !at && breakpointLines().empty() ? 0 : steps::entering(trace, at ? *at + 1 : 0, breakpointLines());
    });
    m_commands << makeAction(this, "stop", tr("&Return to the Result"), {Qt::Key_Escape, Qt::SHIFT | Qt::Key_F5},
                             [this] { m_inspection.showStep(std::nullopt); });
    m_commands << nullptr;
    addMove("step-into", tr("Step &Into"), {Qt::Key_F11, Qt::ALT | Qt::Key_BracketRight},
            [](const Trace &, Index at) { return at ? *at + 1 : 0; });
    addMove("step-over", tr("Step &Over"), {Qt::Key_F10},
            [](const Trace &trace, Index at) { return at ? steps::over(trace, *at) : 0; });
    addMove("step-out", tr("Step O&ut"), {Qt::SHIFT | Qt::Key_F11},
            [](const Trace &trace, Index at) { return at ? steps::outOf(trace, *at) : 0; });
    addMove("step-back", tr("Step &Back"), {Qt::CTRL | Qt::Key_F11, Qt::ALT | Qt::Key_BracketLeft},
            [](const Trace &trace, Index at) { return at ? std::max<size_t>(*at, 1) - 1 : steps::last(trace); });
    addMove("step-first", tr("&First Step"), {Qt::ALT | Qt::Key_Home}, [](const Trace &, Index) { return 0; });
    addMove("step-last", tr("&Last Step"), {Qt::ALT | Qt::Key_End},
            [](const Trace &trace, Index) { return steps::last(trace); });
    m_commands << nullptr << makeAction(this, "play", tr("&Play or Pause"), {Qt::Key_F6}, [this] {
        const bool playing = !m_playTimer.isActive();
        perform(
            [playing](const Trace &trace, Index at) { return playing && (!at || at == steps::last(trace)) ? 0 : at; });
        setPlaying(playing && m_inspection.step());
    });
    m_commands << makeAction(this, "run-to-caret", tr("Run to C&aret"), {Qt::CTRL | Qt::Key_F10},
                             [this] { m_inspection.whenCurrent([this] { runToCaret(); }); });
    addMove("next-warning", tr("Next &Warning"), {Qt::Key_F7}, [this](const Trace &trace, Index at) {
        const Index index = steps::nextWarning(trace, at ? *at + 1 : 0);
        if (!index) {
            Q_EMIT notice(tr("The parser raises no problem in this template."));
        }
        return index;
    });
    m_commands << makeAction(this, "breakpoint", tr("&Toggle Breakpoint"), {Qt::Key_F9},
                             [this] { Q_EMIT breakpointToggleRequested(); });
}

std::vector<Range> Stepper::breakpointLines() const
{
    std::vector<Range> lines;
    const TextBuffer &buffer = m_inspection.document()->buffer();
    for (const QTextCursor &breakpoint : std::as_const(m_inspection.document()->breakpoints)) {
        lines.push_back(buffer.rangeOf(breakpoint.block()));
    }
    return lines;
}

void Stepper::runToCaret()
{
    const int caret = m_inspection.document()->caret;
    setPlaying(false);
    // In a page, the caret may be in another template than the one being stepped through.
    if (m_inspection.file()->templateAt(caret).value_or(m_inspection.templateIndex()) != m_inspection.templateIndex()) {
        m_inspection.showStep(std::nullopt);
    }
    perform([caret](const Trace &trace, Index) { return steps::reading(trace, caret); });
}

void Stepper::goTo(size_t index)
{
    setPlaying(false);
    perform([index](const Trace &, Index) { return index; });
}

void Stepper::perform(const Move &move)
{
    const AnalysisPtr result = m_inspection.result();
    if (result == nullptr || !m_inspection.isCurrent()) {
        return;
    }
    const std::optional<StepView> &view = m_inspection.step();

    const TracePtr trace = view ? view->trace : std::make_shared<Trace>(result->source, result->options);
    if (const Index target = move(*trace, view ? Index(view->index) : std::nullopt)) {

        show(result, trace, std::min(*target, steps::last(*trace)), true);
    }
}

void Stepper::show(const AnalysisPtr &basis, const TracePtr &trace, size_t index, bool scrolls)
{
    const Step &step = trace->steps()[index];
    m_place = trace->rangeOf(step);
    disconnect(m_placeTracking);
    m_placeTracking =
        connect(&m_inspection.document()->buffer(), &TextBuffer::changed, this, [this](const TextChange &change) {
            setPlaying(false);
            m_place = {change.moved(m_place.start), change.moved(m_place.end)};
        });
    m_inspection.showStep(StepView{basis, trace, index, trace->stateAt(index),
                                   step.node != noNode ? trace->stateAt(index - 1) : nullptr, scrolls});
}

void Stepper::followEdit()
{
    const std::optional<StepView> &view = m_inspection.step();
    const AnalysisPtr result = m_inspection.result();
    if (view && result == nullptr) {
        m_inspection.showStep(std::nullopt);
    } else if (view) {
        m_retrace.start([this, result, note = view->step().note, place = m_place](Job::Run &) {
            const auto trace = std::make_shared<Trace>(result->source, result->options);
            return [this, result, trace, index = steps::matching(*trace, note, place)] {
                // A later edit brings another result, and with it another call.
                if (m_inspection.document()->isAnalysisCurrent()) {
                    show(result, trace, index, false);
                }
            };
        });
    }
}

void Stepper::followInspection()
{
    const bool stepping = m_inspection.step().has_value();
    if (std::exchange(m_stepping, stepping) != stepping) {
        Q_EMIT steppingChanged(stepping);
    }
    if (!stepping) {
        m_retrace.cancel();
        disconnect(m_placeTracking);
        setPlaying(false);
    }
    for (QAction *const action : std::as_const(m_commands)) {
        if (action != nullptr) {
            action->setEnabled(action->objectName() == u"stop" ? stepping : m_inspection.result() != nullptr);
        }
    }
}

void Stepper::setPlaying(bool playing)
{
    if (playing != m_playTimer.isActive()) {
        playing ? m_playTimer.start() : m_playTimer.stop();
        command("play")->setIcon(themedIcon(playing ? "pause" : "play"));
    }
}

void Stepper::playNextStep()
{
    perform([this](const Trace &trace, Index at) {
        const size_t next = at.value_or(0) + 1;
        const std::vector<Range> lines = breakpointLines();
        setPlaying(next < steps::last(trace) && (lines.empty() || steps::entering(trace, next, lines) != next));
        return next;
    });
}

} // namespace vuescope
