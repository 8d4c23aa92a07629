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
#include <QApplication>

namespace vuescope {

Docks::Docks(QMainWindow &window, Workspace &workspace, Inspection &inspection, Project &project, Stepper &stepper)
    : QObject(&window), m_window(window), m_inspection(inspection),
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

    m_checkFolder->setEnabled(false);
    connect(&project, &Project::folderChanged, this,
            [this, &project] { m_checkFolder->setEnabled(!project.folder().isEmpty()); });
    connect(&inspection, &Inspection::diagnosticsChanged, this, &Docks::updateTitles);

    connect(&inspection, &Inspection::laggingChanged, this, [this](bool lagging) {
        // Greyed out, a pane cannot be taken for a description of the text as it is now.
        for (const DockId id : {DockId::Tree, DockId::Attributes, DockId::Render, DockId::Json, DockId::Html,
                                DockId::Problems, DockId::Steps, DockId::Variables}) {
            dock(id)->widget()->setEnabled(!lagging);
        }
    });
}

void Docks::applyZoom(int points)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() + points);
    for (const QDockWidget *const each : m_window.findChildren<QDockWidget *>()) {
        each->widget()->setFont(font);
        std::ranges::for_each(each->findChildren<CodeView *>(),
                              [&](CodeView *view) { view->setFont(codeFont(points)); });
    }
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

void Docks::updateTitles()
{
    const size_t problems = m_inspection.diagnostics().size();
    dock(DockId::Problems)->setWindowTitle(problems == 0 ? tr("Problems") : tr("Problems (%1)").arg(problems));
    dock(DockId::Tree)
        ->setWindowTitle(m_inspection.step() ? tr("Tree at step %1").arg(m_inspection.step()->index + 1) : tr("Tree"));
}

} // namespace vuescope
