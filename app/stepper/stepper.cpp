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
    m_byId.add(m_commands);
    connect(&m_playTimer, &QTimer::timeout, this, &Stepper::playNextStep);
    connect(&m_retrace, &Job::failed, this, [this](const QString &reason) {
        m_inspection.showStep(std::nullopt);
        Q_EMIT notice(tr("Stepping has stopped: %1.").arg(reason));
    });
    connect(&inspection, &Inspection::resultChanged, this, &Stepper::followEdit);
    connect(&inspection, &Inspection::analysisChanged, this, &Stepper::followInspection);
    connect(&inspection, &Inspection::creationStepRequested, this, [this](NodeId node) {
        perform([node](const Trace &trace, Index) { return steps::creating(trace, node); });
    });
    connect(&inspection, &Inspection::problemStepRequested, this, [this](const Diagnostic &problem) {
        perform([&](const Trace &trace, Index) {
            const Index index = steps::raising(trace, problem);
            if (!index) {
                Q_EMIT notice(tr("This problem comes up when the code runs, or in another template."));
            }
            return index;
        });
    });
    followInspection();
}

void Stepper::addMove(ActionId id, const QString &text, const Move &move)
{
    m_commands << makeAction(this, id, text, [this, move] {
        setPlaying(false);
        m_inspection.whenCurrent([this, move] { perform(move); });
    });
}

void Stepper::makeCommands()
{
    addMove(ActionId::Continue, tr("Start or &Continue"), [this](const Trace &trace, Index at) {
        return !at && breakpointLines().empty() ? 0 : steps::entering(trace, at ? *at + 1 : 0, breakpointLines());
    });
    m_commands << makeAction(this, ActionId::Stop, tr("&Return to the Result"),
                             [this] { m_inspection.showStep(std::nullopt); });
    m_commands << nullptr;
    addMove(ActionId::StepInto, tr("Step &Into"),
            [this](const Trace &trace, Index at) { return steps::next(trace, at ? *at + 1 : 0, m_filter); });
    addMove(ActionId::StepOver, tr("Step &Over"),
            [](const Trace &trace, Index at) { return at ? steps::over(trace, *at) : 0; });
    addMove(ActionId::StepOut, tr("Step O&ut"),
            [](const Trace &trace, Index at) { return at ? steps::outOf(trace, *at) : 0; });
    addMove(ActionId::StepBack, tr("Step &Back"), [this](const Trace &trace, Index at) {
        return at ? steps::previous(trace, *at, m_filter) : steps::last(trace);
    });
    addMove(ActionId::StepFirst, tr("&First Step"), [](const Trace &, Index) { return 0; });
    addMove(ActionId::StepLast, tr("&Last Step"), [](const Trace &trace, Index) { return steps::last(trace); });
    m_commands << nullptr << makeAction(this, ActionId::Play, tr("&Play or Pause"), [this] {
        const bool playing = !m_playTimer.isActive();
        perform(
            [playing](const Trace &trace, Index at) { return playing && (!at || at == steps::last(trace)) ? 0 : at; });
        setPlaying(playing && m_inspection.step());
    });
    m_commands << makeAction(this, ActionId::RunToCaret, tr("Run to C&aret"),
                             [this] { m_inspection.whenCurrent([this] { runToCaret(); }); });
    addMove(ActionId::NextWarning, tr("Next &Warning"), [this](const Trace &trace, Index at) {
        const Index index = steps::nextWarning(trace, at ? *at + 1 : 0);
        if (!index) {
            Q_EMIT notice(tr("This template has no problem."));
        }
        return index;
    });
    m_commands << makeAction(this, ActionId::Breakpoint, tr("&Toggle Breakpoint"),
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
    const ViewPtr result = m_inspection.result();
    if (result == nullptr || !m_inspection.isCurrent()) {
        return;
    }
    const std::optional<StepStop> &stop = m_inspection.step();

    const TracePtr trace =
        stop ? stop->trace
             : std::make_shared<Trace>(*result, m_inspection.file()->diagnosticsOf(m_inspection.templateIndex()));
    if (const Index target = move(*trace, stop ? Index(stop->index) : std::nullopt)) {

        show(result, trace, std::min(*target, steps::last(*trace)), true);
    }
}

void Stepper::show(const ViewPtr &basis, const TracePtr &trace, size_t index, bool scrolls)
{
    const Step &step = trace->steps()[index];
    m_place = trace->rangeOf(step);
    disconnect(m_placeTracking);
    m_placeTracking =
        connect(&m_inspection.document()->buffer(), &TextBuffer::changed, this, [this](const TextChange &change) {
            setPlaying(false);
            m_place = {change.moved(m_place.start), change.moved(m_place.end)};
        });
    m_inspection.showStep(StepStop{basis, trace, index, trace->stateAt(index),
                                   step.node != NodeId::None ? trace->stateAt(index - 1) : nullptr, scrolls,
                                   trace->diagnosticsAt(index)});
}

void Stepper::followEdit()
{
    const std::optional<StepStop> &stop = m_inspection.step();
    const ViewPtr result = m_inspection.result();
    if (stop && result == nullptr) {
        m_inspection.showStep(std::nullopt);
    } else if (stop) {
        m_retrace.start([this, result, kind = stop->step().kind, place = m_place,
                         known = m_inspection.file()->diagnosticsOf(m_inspection.templateIndex())](Job::Run &) {
            const auto trace = std::make_shared<Trace>(*result, known);
            return [this, result, trace, index = steps::matching(*trace, *kind, place)] {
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
        m_filter = {};
        m_retrace.cancel();
        disconnect(m_placeTracking);
        setPlaying(false);
    }
    for (QAction *const action : std::as_const(m_commands)) {
        if (action != nullptr) {
            action->setEnabled(action == command(ActionId::Stop) ? stepping : m_inspection.result() != nullptr);
        }
    }
}

void Stepper::setPlaying(bool playing)
{
    if (playing != m_playTimer.isActive()) {
        playing ? m_playTimer.start() : m_playTimer.stop();
        command(ActionId::Play)->setIcon(themedIcon(playing ? "pause" : "play"));
    }
}

void Stepper::playNextStep()
{
    perform([this](const Trace &trace, Index at) {
        const size_t next = steps::next(trace, at.value_or(0) + 1, m_filter);
        const std::vector<Range> lines = breakpointLines();
        setPlaying(next < steps::last(trace) &&
                   (lines.empty() || steps::entering(trace, at.value_or(0) + 1, lines) > next));
        return next;
    });
}

} // namespace vuescope
