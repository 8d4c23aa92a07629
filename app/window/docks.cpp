#include "app/window/docks.h"

#include "app/details/attributes_pane.h"
#include "app/details/json_pane.h"
#include "app/folder/files_pane.h"
#include "app/folder/findings_pane.h"
#include "app/folder/search_pane.h"
#include "app/options/options_pane.h"
#include "app/preview/preview_pane.h"
#include "app/problems/problems_pane.h"
#include "app/render/html_pane.h"
#include "app/render/render_pane.h"
#include "app/stepper/steps_pane.h"
#include "app/stepper/variables_pane.h"
#include "app/stepper/vue_source_pane.h"
#include "app/tree/tree_pane.h"
#include "app/widgets/code_view.h"
#include "app/widgets/parts.h"

namespace vuescope {

Docks::Docks(QMainWindow &window, Workspace &workspace, Inspection &inspection, Project &project, Stepper &stepper)
    : QObject(&window), m_window(window), m_inspection(inspection), m_project(project),
      m_checkFolder(
          makeAction(this, ActionId::Refresh, tr("Check the Folder &Again"), [&project] { project.checkAll(); })),
      m_tree(new TreePane(inspection, workspace)), m_render(new RenderPane(inspection)),
      m_problems(new ProblemsPane(inspection)), m_search(new SearchPane(inspection, project))
{
    add(DockId::Tree, tr("Tree"), m_tree);
    add(DockId::Attributes, tr("Attributes"), new AttributesPane(inspection));
    add(DockId::Render, tr("Render"), m_render);
    add(DockId::Json, tr("JSON"), new JsonPane(inspection));
    add(DockId::Problems, tr("Problems"), m_problems);
    add(DockId::Steps, tr("Steps"), new StepsPane(inspection, stepper));
    add(DockId::Options, tr("Options"), new OptionsPane(inspection, workspace));
    add(DockId::Files, tr("Files"), new FilesPane(inspection, project, workspace.preferences(), m_checkFolder));
    add(DockId::Findings, tr("Folder Problems"), new FindingsPane(inspection, project));
    add(DockId::Search, tr("Folder Search"), m_search);
    add(DockId::Html, "HTML", new HtmlPane(inspection));
    add(DockId::Preview, tr("Preview"), new PreviewPane(inspection, workspace));
    add(DockId::Variables, tr("Variables"), new VariablesPane(inspection));
    add(DockId::VueSource, tr("Vue Source"), new VueSourcePane(inspection));

    connect(&project, &Project::folderChanged, this, &Docks::followFolder);
    connect(&inspection, &Inspection::diagnosticsChanged, this, &Docks::updateTitles);
    connect(&stepper, &Stepper::steppingChanged, this, &Docks::followStepping);
    connect(&inspection, &Inspection::laggingChanged, this, [this](bool lagging) {
        // Greyed out, a pane cannot be taken for a description of the text as it is now.
        for (const DockId id : {DockId::Tree, DockId::Attributes, DockId::Render, DockId::Json, DockId::Html,
                                DockId::Problems, DockId::Steps, DockId::Variables}) {
            dock(id)->widget()->setEnabled(!lagging);
        }
    });
    const auto zoom = [this, &workspace] {
        for (CodeView *const view : m_window.findChildren<CodeView *>()) {
            view->setFont(codeFont(workspace.preferences().zoom()));
        }
    };
    connect(&workspace.preferences(), &Preferences::zoomChanged, this, zoom);
    zoom();
}

void Docks::add(DockId id, const QString &title, QWidget *pane)
{
    auto *const holder = new QDockWidget(title, &m_window);
    const DockEntry &entry = dockEntries[static_cast<size_t>(id)];
    m_docks[static_cast<size_t>(id)] = holder;
    holder->setObjectName(entry.name);
    holder->setWidget(pane);
    if (auto *const lazy = dynamic_cast<Pane *>(pane)) {
        connect(holder, &QDockWidget::visibilityChanged, lazy, &Pane::setOnScreen);
    }
    m_showCommands << makeAction(this, entry.showAction, title, [pane] {
        bringToFront(pane);
        pane->setFocus();
    });
}

void Docks::stack(Qt::DockWidgetArea area, std::initializer_list<DockId> ids)
{
    QDockWidget *const first = dock(*ids.begin());
    for (const DockId id : ids) {
        QDockWidget *const each = dock(id);
        each->setFloating(false);
        m_window.removeDockWidget(each);
        each == first ? m_window.addDockWidget(area, each) : m_window.tabifyDockWidget(first, each);
        each->show();
    }
    first->raise();
}

void Docks::arrangeByDefault()
{
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    m_window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    stack(Qt::LeftDockWidgetArea, {DockId::Files});
    stack(Qt::RightDockWidgetArea, {DockId::Tree});
    stack(Qt::RightDockWidgetArea,
          {DockId::Attributes, DockId::Render, DockId::Preview, DockId::Json, DockId::Html, DockId::VueSource});
    stack(Qt::BottomDockWidgetArea,
          {DockId::Problems, DockId::Steps, DockId::Options, DockId::Findings, DockId::Search});
    dock(DockId::Variables)->setFloating(false);
    m_window.addDockWidget(Qt::BottomDockWidgetArea, dock(DockId::Variables), Qt::Horizontal);
    for (const DockId id : {DockId::Variables, DockId::VueSource}) {
        dock(id)->setVisible(m_inspection.step().has_value());
    }
    m_window.resizeDocks({dock(DockId::Files), dock(DockId::Tree)},
                         {m_window.width() * 16 / 100, m_window.width() * 41 / 100}, Qt::Horizontal);
    m_window.resizeDocks({dock(DockId::Tree), dock(DockId::Attributes), dock(DockId::Problems)},
                         {m_window.height() * 43 / 100, m_window.height() * 47 / 100, m_window.height() * 26 / 100},
                         Qt::Vertical);
    followFolder();
}

void Docks::followFolder()
{
    const bool hasFolder = !m_project.folder().isEmpty();
    m_checkFolder->setEnabled(hasFolder);
    for (const DockId id : {DockId::Files, DockId::Findings, DockId::Search}) {
        dock(id)->setVisible(hasFolder);
    }
    dock(DockId::Problems)->raise();
}

void Docks::followStepping(bool stepping)
{
    // A tab that appears comes to the front, where it would cover the pane that the user had there.
    const QList<QDockWidget *> neighbours = m_window.tabifiedDockWidgets(dock(DockId::VueSource));
    const auto front =
        std::ranges::find_if(neighbours, [](const QDockWidget *each) { return !each->visibleRegion().isEmpty(); });
    for (const DockId id : {DockId::Variables, DockId::VueSource}) {
        dock(id)->setVisible(stepping);
    }
    if (front != neighbours.end()) {
        (*front)->raise();
    }
    if (stepping) {
        bringToFront(dock(DockId::Steps)->widget());
        m_window.resizeDocks({dock(DockId::Variables)}, {m_window.width() * 19 / 100}, Qt::Horizontal);
    } else if (!dock(DockId::Steps)->visibleRegion().isEmpty()) {
        dock(DockId::Problems)->raise();
    }
}

void Docks::updateTitles()
{
    const size_t problems = m_inspection.diagnostics().size();
    dock(DockId::Problems)->setWindowTitle(problems == 0 ? tr("Problems") : tr("Problems (%1)").arg(problems));
    dock(DockId::Tree)
        ->setWindowTitle(m_inspection.step() ? tr("Tree at step %1").arg(m_inspection.step()->index + 1) : tr("Tree"));
}

} // namespace vuescope
