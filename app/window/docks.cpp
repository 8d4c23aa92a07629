#include "app/window/docks.h"

#include "app/details/attributes_pane.h"
#include "app/details/json_pane.h"
#include "app/folder/files_pane.h"
#include "app/folder/findings_pane.h"
#include "app/folder/search_pane.h"
#include "app/options/options_pane.h"
#include "app/problems/problems_pane.h"
#include "app/render/render_pane.h"
#include "app/stepper/steps_pane.h"
#include "app/tree/tree_pane.h"
#include "app/widgets/code_view.h"
#include "app/widgets/parts.h"

namespace vuescope {

Docks::Docks(QMainWindow &window, Workspace &workspace, Inspection &inspection, Project &project, Stepper &stepper)
    : QObject(&window), m_window(window), m_inspection(inspection), m_project(project),
      m_checkFolder(makeAction(this, "refresh", tr("Check the Folder &Again"), {QKeySequence("Ctrl+Shift+R")},
                               [&project] { project.checkAll(); })),
      m_tree(new TreePane(inspection)), m_render(new RenderPane(inspection)), m_problems(new ProblemsPane(inspection)),
      m_search(new SearchPane(inspection, project))
{
    add("tree", tr("Tree"), m_tree);
    add("attributes", tr("Attributes"), new AttributesPane(inspection));
    add("render", tr("Render"), m_render);
    add("json", tr("JSON"), new JsonPane(inspection));
    add("problems", tr("Problems"), m_problems);
    add("steps", tr("Steps"), new StepsPane(inspection, stepper));
    add("options", tr("Options"), new OptionsPane(inspection, workspace));
    add("files", tr("Files"), new FilesPane(inspection, project, workspace.preferences(), m_checkFolder));
    add("findings", tr("Folder Problems"), new FindingsPane(inspection, project));
    add("search", tr("Folder Search"), m_search);

    connect(&project, &Project::folderChanged, this, &Docks::followFolder);
    connect(&inspection, &Inspection::diagnosticsChanged, this, &Docks::updateTitles);
    connect(&stepper, &Stepper::steppingChanged, this, [this](bool stepping) {
        if (stepping) {
            bringToFront(dock("steps")->widget());
        } else if (!dock("steps")->visibleRegion().isEmpty()) {
            dock("problems")->raise();
        }
    });
    connect(&inspection, &Inspection::laggingChanged, this, [this](bool lagging) {
        // Greyed out, a pane cannot be taken for a description of the text as it is now.
        for (const char *const name : {"tree", "attributes", "render", "json", "problems", "steps"}) {
            dock(name)->widget()->setEnabled(!lagging);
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

void Docks::add(const char *name, const QString &title, QWidget *pane)
{
    auto *const holder = new QDockWidget(title, &m_window);
    holder->setObjectName(QString(name) + "Dock");
    holder->setWidget(pane);
    if (auto *const lazy = dynamic_cast<Pane *>(pane)) {
        connect(holder, &QDockWidget::visibilityChanged, lazy, &Pane::setOnScreen);
    }
    const auto number = static_cast<int>(m_showCommands.size() + 1) % 10;
    m_showCommands << makeAction(this, QByteArray("show-") + name, title,
                                 {QKeySequence(Qt::ALT | static_cast<Qt::Key>(Qt::Key_0 + number))}, [pane] {
                                     bringToFront(pane);
                                     pane->setFocus();
                                 });
}

void Docks::stack(Qt::DockWidgetArea area, std::initializer_list<const char *> names)
{
    QDockWidget *const first = dock(*names.begin());
    for (const char *const name : names) {
        QDockWidget *const each = dock(name);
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
    stack(Qt::LeftDockWidgetArea, {"files"});
    stack(Qt::RightDockWidgetArea, {"tree"});
    stack(Qt::RightDockWidgetArea, {"attributes", "render", "json"});
    stack(Qt::BottomDockWidgetArea, {"problems", "steps", "options", "findings", "search"});
    m_window.resizeDocks({dock("files"), dock("tree")}, {m_window.width() * 16 / 100, m_window.width() * 41 / 100},
                         Qt::Horizontal);
    m_window.resizeDocks({dock("tree"), dock("attributes"), dock("problems")},
                         {m_window.height() * 43 / 100, m_window.height() * 47 / 100, m_window.height() * 26 / 100},
                         Qt::Vertical);
    followFolder();
}

void Docks::followFolder()
{
    const bool hasFolder = !m_project.folder().isEmpty();
    m_checkFolder->setEnabled(hasFolder);
    for (const char *const name : {"files", "findings", "search"}) {
        dock(name)->setVisible(hasFolder);
    }
    dock("problems")->raise();
}

void Docks::updateTitles()
{
    const size_t problems = m_inspection.diagnostics().size();
    dock("problems")->setWindowTitle(problems == 0 ? tr("Problems") : tr("Problems (%1)").arg(problems));
    dock("tree")->setWindowTitle(m_inspection.step() ? tr("Tree at step %1").arg(m_inspection.step()->index + 1)
                                                     : tr("Tree"));
}

} // namespace vuescope
