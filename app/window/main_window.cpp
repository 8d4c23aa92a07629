#include "app/window/main_window.h"

#include "app/find/find_bar.h"
#include "app/folder/search_pane.h"
#include "app/help/help_menu.h"
#include "app/problems/problems_pane.h"
#include "app/render/render_pane.h"
#include "app/stepper/step_bar.h"
#include "app/tree/tree_pane.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "app/window/docks.h"
#include "app/window/edit_commands.h"
#include "app/window/file_commands.h"
#include "app/window/go_commands.h"
#include "app/window/layouts.h"
#include "app/window/side_by_side.h"
#include "app/window/status_bar.h"
#include "app/window/typing_commands.h"
#include "app/window/view_menu.h"

#include <QApplication>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace vuescope {
namespace {

QStringList droppedPaths(const QDropEvent &event)
{
    QStringList paths;
    for (const QUrl &url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Workspace &workspace)
    : m_workspace(workspace), m_stepper(m_inspection),
      m_docks(new Docks(*this, workspace, m_inspection, m_project, m_stepper)),
      m_sideBySide(new SideBySide(*this, workspace, m_inspection)),
      m_layouts(new Layouts(*this, *m_docks, *m_sideBySide, m_project, m_stepper)),
      m_tabs(new EditorTabs(workspace, m_inspection)),
      m_files(new FileCommands(this, workspace, m_inspection, m_project))
{
    setAcceptDrops(true);
    m_stepper.setParent(this);
    auto *const findBar = new FindBar;
    // For the editor, and for any pane that has nothing of its own to search.
    for (const EditCommand command : {EditCommand::Find, EditCommand::FindNext, EditCommand::FindPrevious}) {
        setEditHandler(this, command, editHandlerFor(findBar, command));
    }
    setEditHandler(this, EditCommand::Replace, [findBar] { findBar->open(true); });
    auto *const editing = new EditCommands(*m_tabs, m_inspection);
    auto *const going = new GoCommands(*m_tabs, workspace, m_inspection, m_project, m_docks->search());
    auto *const typing = new TypingCommands(*m_tabs, workspace, m_inspection, m_project);
    auto *const status = new StatusBar(*m_tabs, m_inspection);
    setStatusBar(status);
    setCentralWidget(new QWidget);
    QVBoxLayout *const column = makeColumn(centralWidget());
    column->addWidget(m_tabs, 1);
    column->addWidget(findBar);
    // Below the text, which would otherwise move when it appears.
    column->addWidget(new StepBar(m_inspection, m_stepper));
    makeMenus(*editing, *typing, *going);
    makeToolBar();
    followFolder();
    restoreLayout();

    connect(m_tabs, &EditorTabs::editorChanged, findBar, [this, findBar] { findBar->setTarget(m_tabs->editor()); });
    connect(m_tabs, &EditorTabs::editorChanged, this, &MainWindow::followDocument);
    connect(m_tabs, &EditorTabs::closeRequested, m_files, &FileCommands::close);
    connect(m_tabs, &EditorTabs::overwriteRequested, this, [this](Document *document) {
        // A file that was missing may be back by now, with somebody else's text.
        document->diskState() == Document::DiskState::Missing ? m_files->save(*document)
                                                              : m_files->overwrite(*document);
    });
    connect(&m_docks->problems(), &ProblemsPane::quickFixRequested, editing, [editing] { editing->offerFixes(false); });
    connect(editing, &EditCommands::notice, status, &StatusBar::showNotice);
    const auto zoom = [this] { m_docks->applyZoom(m_workspace.preferences().zoom()); };
    zoom();
    connect(&workspace.preferences(), &Preferences::zoomChanged, this, zoom);
    connect(m_sideBySide->command(), &QAction::toggled, this, zoom);
    connect(m_tabs, &EditorTabs::contextMenuAboutToShow, this, &MainWindow::addToEditorMenu);
    connect(typing, &TypingCommands::notice, status, &StatusBar::showNotice);
    connect(going, &GoCommands::notice, status, &StatusBar::showNotice);
    connect(m_files, &FileCommands::notice, status, &StatusBar::showNotice);
    connect(&m_docks->search(), &SearchPane::exportRequested, m_files, &FileCommands::exportText);
    connect(m_tabs, &EditorTabs::openRequested, this, &MainWindow::open);
    connect(&m_stepper, &Stepper::notice, status, &StatusBar::showNotice);
    connect(&m_stepper, &Stepper::breakpointToggleRequested, this,
            [this] { m_tabs->editor()->toggleBreakpoint(m_tabs->editor()->textCursor().block()); });
    connect(&workspace, &Workspace::folderChanged, this, &MainWindow::followDocument);
    connect(&workspace, &Workspace::folderChanged, this, &MainWindow::followFolder);
    connect(&workspace.preferences(), &Preferences::choicesChanged, this, &MainWindow::followFolder);
    connect(&workspace, &Workspace::fileChanged, &m_project, &Project::survey);
    connect(&workspace, &Workspace::recoveryFailed, status, [status](const QString &reason) {
        status->showNotice(tr("Unsaved text cannot be kept for recovery: %1").arg(reason));
    });
    connect(&m_project, &Project::openRequested, this, [this](const QString &path, std::optional<LineColumn> place) {
        if (open(path) && place) {
            m_tabs->editor()->goTo(*place);
        }
    });
    m_tabs->showCurrent();
}

// The widgets refer to the members, which would otherwise go first.
MainWindow::~MainWindow()
{
    delete takeCentralWidget();
    qDeleteAll(findChildren<QDockWidget *>());
}

bool MainWindow::open(const QString &path) { return m_files->open(path); }

void MainWindow::makeMenus(EditCommands &editing, const TypingCommands &typing, const GoCommands &going)
{
    m_files->fillFileMenu(menuBar()->addMenu(tr("&File")), [this] { return m_docks->render().code(); });
    QMenu *const edit = menuBar()->addMenu(tr("&Edit"));
    editing.fillEditMenu(edit);
    fillMenu(edit, QList<QAction *>{nullptr} + typing.commands());
    Preferences &preferences = m_workspace.preferences();
    menuBar()->addMenu(new ViewMenu(this, preferences, *m_docks, *m_tabs, *m_layouts));
    fillMenu(menuBar()->addMenu(tr("&Go")), going.commands());
    fillMenu(menuBar()->addMenu(tr("&Tree")), m_docks->tree().commands());

    QAction *const readiness = makeAction(this, ActionId::Readiness, tr("&Vue 3 Readiness"),
                                          [&preferences](bool on) { preferences.setChecksMigration(on); });
    const auto goToProblem = [this](bool forwards) {
        m_inspection.whenCurrent([this, forwards] { m_docks->problems().goToNeighbour(forwards); });
    };
    readiness->setCheckable(true);
    readiness->setChecked(preferences.checksMigration());
    fillMenu(
        menuBar()->addMenu(tr("&Check")),
        {makeAction(this, ActionId::NextProblem, tr("&Next Problem"), [goToProblem] { goToProblem(true); }),
         makeAction(this, ActionId::PreviousProblem, tr("&Previous Problem"), [goToProblem] { goToProblem(false); }),
         readiness, nullptr, m_docks->checkFolderCommand(),
         makeAction(this, ActionId::SearchFolder, tr("&Find Nodes in the Folder"),
                    [this] { m_docks->search().searchLikeTree(); })});
    fillMenu(menuBar()->addMenu(tr("&Step")), m_stepper.commands());
    m_files->fillExamplesMenu(menuBar()->addMenu(tr("E&xamples")));
    menuBar()->addMenu(new HelpMenu(*this));
    for (const QAction *const title : menuBar()->actions()) {
        m_actions.add(title->menu()->actions());
    }
}

void MainWindow::addToEditorMenu(QMenu *menu)
{
    fillMenu(menu, {nullptr, m_actions[ActionId::QuickFix], m_actions[ActionId::ToggleComment],
                    m_actions[ActionId::RunToCaret]});
}

MainWindow::Activity MainWindow::activity() const
{
    return {m_inspection.step() ? std::optional(m_inspection.step()->index) : std::nullopt,
            m_sideBySide->command()->isChecked()};
}

void MainWindow::resume(Activity activity)
{
    m_sideBySide->command()->setChecked(activity.comparesVersions);
    if (activity.step) {
        m_inspection.whenCurrent([this, step = *activity.step] { m_stepper.goTo(step); });
    }
}

void MainWindow::makeToolBar()
{
    const Actions &actions = m_actions;
    QToolBar *const bar = addToolBar(tr("Tool Bar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({actions[ActionId::Open], actions[ActionId::OpenFolder], actions[ActionId::Save]});
    bar->addSeparator();
    QAction *const step = makeAction(this, ActionId::Debug, tr("Step Through the Parse"), [this](bool on) {
        m_stepper.command(on ? ActionId::StepFirst : ActionId::Stop)->trigger();
    });
    step->setCheckable(true);
    connect(&m_inspection, &Inspection::analysisChanged, step, [this, step] {
        step->setChecked(m_inspection.step().has_value());
        step->setEnabled(m_inspection.result() != nullptr);
    });
    bar->addActions({step, actions[ActionId::Pin], actions[ActionId::Readiness]});
    QLabel *const heading = makePlainLabel(tr("Layout:"));
    heading->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    heading->setForegroundRole(QPalette::PlaceholderText);
    heading->setContentsMargins(0, 0, 4, 0);
    bar->addWidget(heading);
    bar->addActions(m_layouts->commands());
}

void MainWindow::restoreLayout()
{
    const Preferences &preferences = m_workspace.preferences();
    if (!restoreGeometry(preferences.windowGeometry())) {
        resize(QSize(1500, 900).boundedTo(screen()->availableSize() - QSize(4, 30)));
    }
    m_layouts->restore(preferences.windowLayout());
}

void MainWindow::rememberLayout() { m_workspace.preferences().setWindow(saveGeometry(), m_sideBySide->usualLayout()); }

void MainWindow::followFolder()
{
    const QString &folder = m_workspace.folder();
    m_project.open(folder, m_workspace.preferences().choicesFor(folder), m_workspace.preferences().filterFor(folder));
}

void MainWindow::followDocument()
{
    const Document *const document = m_workspace.current();
    const auto showTitle = [this, document] {
        QStringList parts{document != nullptr ? document->name() + (document->isModified() ? " ●" : "") : QString(),
                          displayPath(fileNameOf(m_workspace.folder())), "Vuescope"};
        parts.removeAll(QString());
        // Qt takes `[*]` for the place of its own mark.
        setWindowTitle(parts.join(" – ").replace("[*]", "[*][*]"));
    };
    disconnect(m_titleTracking);
    if (document != nullptr) {
        m_titleTracking = connect(document, &Document::stateChanged, this, showTitle);
    }
    showTitle();
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_files->confirmQuit());
    if (event->isAccepted()) {
        rememberLayout();
        m_workspace.remember();
        m_workspace.discardDrafts();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event) { event->setAccepted(!droppedPaths(*event).isEmpty()); }

void MainWindow::dropEvent(QDropEvent *event)
{
    // A file manager deletes what it was told has been moved.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    for (const QString &path : droppedPaths(*event)) {
        QTimer::singleShot(0, this, [this, path] { open(path); });
    }
}

} // namespace vuescope
