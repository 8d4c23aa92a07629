#include "app/window/layouts.h"

#include "app/project/project.h"
#include "app/stepper/stepper.h"

#include <QAction>
#include <QDockWidget>
#include <QResizeEvent>

namespace vuescope {

Layouts::Layouts(QMainWindow &window, Docks &docks, SideBySide &sideBySide, Project &project, Stepper &stepper)
    : QObject(&window), m_window(window), m_docks(docks), m_sideBySide(sideBySide), m_project(project),
      m_stepper(stepper),
      m_inspect(makeAction(this, ActionId::InspectLayout, tr("&Inspect"), [this] { choose(Task::Inspect); })),
      m_step(makeAction(this, ActionId::StepLayout, tr("&Step"), [this] { choose(Task::Step); })),
      m_projectCommand(makeAction(this, ActionId::ProjectLayout, tr("&Project"), [this] { choose(Task::Project); }))
{
    std::ranges::for_each(commands(), [](QAction *command) { command->setCheckable(true); });
    window.installEventFilter(this);
    connect(&project, &Project::folderChanged, this, &Layouts::followFolder);
    connect(&stepper, &Stepper::steppingChanged, this, &Layouts::followStepping);
    connect(sideBySide.command(), &QAction::toggled, this, &Layouts::updateCommands);
    connect(docks[DockId::Files]->toggleViewAction(), &QAction::toggled, this, &Layouts::updateCommands);
}

void Layouts::choose(Task task)
{
    m_sideBySide.command()->setChecked(false);
    if (task != Task::Step) {
        m_afterStepping.reset();
    } else if (!m_afterStepping) {
        m_afterStepping = m_docks[DockId::Files]->isHidden() ? Task::Inspect : Task::Project;
    }
    if (m_isStepping != (task == Task::Step)) {
        m_stepper.command(m_isStepping ? ActionId::Stop : ActionId::StepFirst)->trigger();
    }
    arrange(task);
}

void Layouts::reset()
{
    m_sideBySide.command()->setChecked(false);
    arrange(m_isStepping ? Task::Step : m_project.folder().isEmpty() ? Task::Inspect : Task::Project);
}

void Layouts::restore(const QByteArray &layout)
{
    reset();
    m_window.restoreState(layout);
    setShown({DockId::Variables, DockId::VueSource}, false);
    updateCommands();
}

void Layouts::stack(Qt::DockWidgetArea area, std::initializer_list<DockId> ids)
{
    QDockWidget *const first = m_docks[*ids.begin()];
    for (const DockId id : ids) {
        QDockWidget *const each = m_docks[id];
        each->setFloating(false);
        m_window.removeDockWidget(each);
        each == first ? m_window.addDockWidget(area, each) : m_window.tabifyDockWidget(first, each);
        each->show();
    }
}

void Layouts::setShown(std::initializer_list<DockId> ids, bool shown)
{
    std::ranges::for_each(ids, [&](DockId id) { m_docks[id]->setVisible(shown); });
}

bool Layouts::isInFront(DockId id) const { return !m_docks[id]->visibleRegion().isEmpty(); }

void Layouts::arrange(Task task)
{
    using enum DockId;
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    // A pane that is hidden has its place too, for when it is asked for.
    stack(Qt::LeftDockWidgetArea, {Files});
    stack(Qt::RightDockWidgetArea, {Tree});
    stack(Qt::RightDockWidgetArea, {Render, Attributes, Preview, Json, Html, VueSource});
    stack(Qt::BottomDockWidgetArea, {Problems, Steps, Options, Findings, Search});
    m_docks[Variables]->setFloating(false);
    m_window.addDockWidget(Qt::BottomDockWidgetArea, m_docks[Variables], Qt::Horizontal);
    setShown({Json, Html}, false);
    setShown({Preview, Options}, task == Task::Inspect);
    setShown({Steps, Variables, VueSource}, task == Task::Step);
    setShown({Files, Findings, Search}, task == Task::Project);
    m_docks[task == Task::Step ? Attributes : Render]->raise();
    m_docks[task == Task::Step ? Steps : task == Task::Project ? Findings : Problems]->raise();
    m_covered = {Render, Problems};
    shareWidth();
    m_window.resizeDocks({m_docks[Tree], m_docks[Render], m_docks[Problems]},
                         {m_window.height() * 42 / 100, m_window.height() * 48 / 100, m_window.height() * 26 / 100},
                         Qt::Vertical);
    updateCommands();
}

/// The editor is the widest column.
void Layouts::shareWidth()
{
    const int width = m_window.width();
    m_window.resizeDocks(
        {m_docks[DockId::Files], m_docks[DockId::Tree], m_docks[DockId::Variables]},
        {width * 17 / 100, width * (m_docks[DockId::Files]->isHidden() ? 41 : 34) / 100, width * 19 / 100},
        Qt::Horizontal);
}

/// Qt takes all that a window loses from its middle.
bool Layouts::eventFilter(QObject * /*window*/, QEvent *event)
{
    const auto *const resize = event->type() == QEvent::Resize ? static_cast<QResizeEvent *>(event) : nullptr;
    const QDockWidget &tree = *m_docks[DockId::Tree];
    if (resize != nullptr && resize->size().width() < resize->oldSize().width() && tree.isVisible() &&
        !tree.isFloating()) {
        const int width = m_window.centralWidget()->width();
        const int lost = resize->oldSize().width() - resize->size().width();
        if (width < tree.width() && width + lost >= tree.width()) {
            shareWidth();
        }
    }
    return false;
}

void Layouts::followFolder()
{
    const bool hasFolder = !m_project.folder().isEmpty();
    const bool needsRoom = hasFolder && m_docks[DockId::Files]->isHidden();
    setShown({DockId::Files, DockId::Findings, DockId::Search}, hasFolder);
    m_docks[DockId::Problems]->raise();
    if (needsRoom) {
        shareWidth();
    }
}

/// No column changes its width here, so the text stays where it is.
void Layouts::followStepping(bool stepping)
{
    using enum DockId;
    m_isStepping = stepping;
    if (!stepping && m_afterStepping) {
        arrange(*std::exchange(m_afterStepping, std::nullopt));
        return;
    }
    QList<DockId> front;
    std::ranges::copy_if(std::array{Render, Attributes, Preview, Json, Html, Problems, Options, Findings, Search},
                         std::back_inserter(front), [this](DockId id) { return isInFront(id); });
    setShown({Steps, Variables, VueSource}, stepping);
    // A tab that appears comes to the front, where it would cover the pane that the user had there.
    for (const DockId id : stepping ? front : std::exchange(m_covered, {})) {
        m_docks[id]->raise();
    }
    if (stepping) {
        // There is no code to show until the last steps.
        if (std::ranges::contains(front, Render) &&
            m_window.tabifiedDockWidgets(m_docks[Render]).contains(m_docks[Attributes])) {
            m_docks[Attributes]->raise();
        }
        m_covered = front;
        m_docks[Steps]->raise();
        m_window.resizeDocks({m_docks[Variables]}, {m_window.centralWidget()->width() / 3}, Qt::Horizontal);
    }
    updateCommands();
}

void Layouts::updateCommands()
{
    const bool isUsual = !m_sideBySide.command()->isChecked();
    const bool hasFiles = !m_docks[DockId::Files]->isHidden();
    m_inspect->setChecked(isUsual && !m_isStepping && !hasFiles);
    m_step->setChecked(isUsual && m_isStepping);
    m_projectCommand->setChecked(isUsual && !m_isStepping && hasFiles);
}

} // namespace vuescope
