#include "app/window/side_by_side.h"

#include "app/versions/versions_pane.h"
#include "app/widgets/actions.h"

#include <QAction>
#include <QDockWidget>

#include <utility>

namespace vuescope {

SideBySide::SideBySide(QMainWindow &window, Workspace &workspace, Inspection &inspection)
    : QObject(&window), m_window(window), m_workspace(workspace), m_inspection(inspection),
      m_command(makeAction(this, ActionId::SideBySide, tr("&Vue 2 and 3")))
{
    m_command->setCheckable(true);
    connect(m_command, &QAction::toggled, this, [this](bool on) { on ? enter() : leave(); });
}

void SideBySide::enter()
{
    // A half-built tree has nothing to compare.
    if (m_inspection.step()) {
        m_inspection.showStep(std::nullopt);
    }
    m_usualLayout = m_window.saveState();
    for (QDockWidget *const dock : m_window.findChildren<QDockWidget *>()) {
        dock->hide();
    }
    m_dock = new QDockWidget(m_command->iconText(), &m_window);
    m_dock->setObjectName("sideBySideDock");
    m_dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
    m_dock->toggleViewAction()->setVisible(false);
    m_dock->setWidget(new VersionsPane(m_inspection, m_workspace));
    m_window.addDockWidget(Qt::RightDockWidgetArea, m_dock);
    m_dock->show();
    m_window.resizeDocks({m_dock}, {m_window.width() * 62 / 100}, Qt::Horizontal);
}

void SideBySide::leave()
{
    m_window.removeDockWidget(m_dock);
    delete std::exchange(m_dock, nullptr);
    m_window.restoreState(m_usualLayout);
}

} // namespace vuescope
