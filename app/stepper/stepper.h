#pragma once

#include "app/inspection/inspection.h"
#include "app/stepper/step_search.h"
#include "app/widgets/actions.h"

#include <QAction>

namespace vuescope {

/// The debugger: it decides which step the inspection shows, and owns the commands for that.
class Stepper : public QObject {
    Q_OBJECT

public:
    explicit Stepper(Inspection &inspection);

    /// For a menu. Null entries are separators.
    const QList<QAction *> &commands() const { return m_commands; }
    QAction *command(ActionId id) const { return m_byId[id]; }

    /// It lasts until stepping stops.
    const steps::Filter &filter() const { return m_filter; }
    void setFilter(const steps::Filter &filter) { m_filter = filter; }

    void goTo(size_t index);
    void setStepsPerSecond(int rate) { m_playTimer.setInterval(1000 / rate); }

Q_SIGNALS:
    void steppingChanged(bool stepping);
    /// Says why a command did not do what was asked.
    void notice(const QString &text);
    void breakpointToggleRequested();

private:
    /// Gives the step to go to from the current one, which is empty while the final result is shown.
    using Move = std::function<std::optional<size_t>(const Trace &, std::optional<size_t>)>;

    void addMove(ActionId id, const QString &text, const Move &move);
    void makeCommands();
    void perform(const Move &move);
    void show(const ViewPtr &basis, const TracePtr &trace, size_t index, bool scrolls);
    void runToCaret();
    void followEdit();
    void followInspection();
    void setPlaying(bool playing);
    void playNextStep();
    std::vector<Range> breakpointLines() const;

    Inspection &m_inspection;
    QList<QAction *> m_commands;
    Actions m_byId;
    QTimer m_playTimer;
    Job m_retrace;
    steps::Filter m_filter;
    /// The current step's range, moved along with each edit.
    Range m_place;
    bool m_stepping = false;
    QMetaObject::Connection m_placeTracking;
};

} // namespace vuescope
