#include "app/window/go_commands.h"

#include "app/editor/editor.h"
#include "app/folder/search_pane.h"
#include "app/widgets/actions.h"

namespace vuescope {

std::shared_ptr<Navigator> navigatorFor(const Workspace &workspace, const Project &project)
{
    QStringList files;
    std::ranges::transform(project.files(), std::back_inserter(files),
                           [](const ProjectFile &file) { return file.source.path; });
    OpenTexts open;
    for (const Document *const document : workspace.documents()) {
        open.insert(document->path(), document->text());
    }
    return std::make_shared<Navigator>(files, open);
}

GoCommands::GoCommands(EditorTabs &tabs, Workspace &workspace, Inspection &inspection, Project &project,
                       SearchPane &search)
    : QObject(&tabs), m_tabs(tabs), m_workspace(workspace), m_inspection(inspection), m_project(project)
{
    QAction *const definition = makeAction(this, ActionId::GoToDefinition, tr("Go to &Definition"), [this] {
        ask(&Navigator::definitionAt, [this](const Definition &found, const auto &) { goTo(found); });
    });
    QAction *const uses = makeAction(this, ActionId::FindUses, tr("Find the Component's &Uses"), [this, &search] {
        if (m_project.folder().isEmpty()) {
            Q_EMIT notice(tr("Open a folder to find where a component is used."));
            return;
        }
        ask(&Navigator::componentAt, [&search](const Definition &found, const std::shared_ptr<Navigator> &navigator) {
            search.findUses(found, navigator);
        });
    });
    m_commands = {definition, uses, makeAction(this, ActionId::GoBack, tr("Go &Back"), [this] { goBack(); })};

    connect(&tabs, &EditorTabs::definitionRequested, definition, &QAction::trigger);
    connect(&tabs, &EditorTabs::contextMenuAboutToShow, this, [definition, uses](QMenu *menu) {
        QAction *const first = menu->actions().front();
        menu->insertActions(first, {definition, uses});
        menu->insertSeparator(first);
    });
    connect(&m_job, &Job::failed, this, &GoCommands::notice);
    // An answer is of no use to somebody who has moved on.
    connect(&tabs, &EditorTabs::editorChanged, &m_job, &Job::cancel);
}

void GoCommands::ask(Question question,
                     const std::function<void(const Definition &, const std::shared_ptr<Navigator> &)> &act)
{
    m_inspection.whenCurrent([this, question, act] {
        m_job.start([this, question, act, navigator = navigatorFor(m_workspace, m_project), file = m_inspection.file(),
                     path = m_inspection.document()->path(), caret = m_tabs.editor()->caret()](Job::Run &) {
            return [this, act, navigator, answer = (*navigator.*question)(path, *file, caret)] {
                if (answer.definition) {
                    act(*answer.definition, navigator);
                }
                if (!answer.remark.isEmpty()) {
                    Q_EMIT notice(answer.remark);
                }
            };
        });
    });
}

void GoCommands::goTo(const Definition &definition)
{
    m_history.push_back({m_workspace.current(), m_tabs.editor()->caret()});
    if (definition.path == m_workspace.current()->path()) {
        m_tabs.editor()->goTo(definition.place);
    } else {
        Q_EMIT m_project.openRequested(definition.path, definition.place);
    }
}

void GoCommands::goBack()
{
    std::erase_if(m_history, [this](const Visit &visit) { return !m_workspace.documents().contains(visit.document); });
    if (!m_history.empty()) {
        const Visit visit = m_history.back();
        m_history.pop_back();
        m_workspace.setCurrent(visit.document);
        m_tabs.editor()->setCaret(std::min(visit.caret, static_cast<int>(visit.document->text().size())));
        m_tabs.editor()->setFocus();
    }
}

} // namespace vuescope
