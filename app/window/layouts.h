#pragma once

#include "app/window/docks.h"
#include "app/window/side_by_side.h"

namespace vuescope {

/// Arranges the panes around the editor for a job, and adds those that a folder or the stepper needs.
class Layouts : public QObject {
    Q_OBJECT

public:
    Layouts(QMainWindow &window, Docks &docks, SideBySide &sideBySide, Project &project, Stepper &stepper);

    /// One for each job.
    QList<QAction *> commands() const { return {m_inspect, m_step, m_sideBySide.command(), m_projectCommand}; }
    /// Arranges the panes anew for the job at hand.
    void reset();
    /// Falls back on `reset` for whatever a stored layout does not say.
    void restore(const QByteArray &layout);

    bool eventFilter(QObject *window, QEvent *event) override;

private:
    enum class Task : uint8_t { Inspect, Step, Project };

    void choose(Task task);
    void arrange(Task task);
    void stack(Qt::DockWidgetArea area, std::initializer_list<DockId> ids);
    void setShown(std::initializer_list<DockId> ids, bool shown);
    bool isInFront(DockId id) const;
    void shareWidth();
    void followFolder();
    void followStepping(bool stepping);
    void updateCommands();

    QMainWindow &m_window;
    Docks &m_docks;
    SideBySide &m_sideBySide;
    Project &m_project;
    Stepper &m_stepper;
    QAction *m_inspect;
    QAction *m_step;
    QAction *m_projectCommand;
    bool m_isStepping = false;
    /// The layout that the one for stepping has replaced.
    std::optional<Task> m_afterStepping;
    /// The panes that stepping has covered, to bring back afterwards.
    QList<DockId> m_covered;
};

} // namespace vuescope
