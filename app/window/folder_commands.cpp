#include "app/window/folder_commands.h"

#include "app/folder/fix_folder_dialog.h"
#include "app/migration/plan_writer.h"
#include "app/migration/tally.h"
#include "app/widgets/actions.h"
#include "app/widgets/plain_text.h"

namespace vuescope {

FolderCommands::FolderCommands(QWidget *window, Project &project)
    : QObject(window), m_window(window), m_project(project),
      m_fix(makeAction(this, ActionId::FixFolder, tr("F&ix Folder…"), [this] { offerFixes(); })),
      m_undo(makeAction(this, ActionId::UndoFixFolder, tr("&Undo Folder Fix"),
                        [this] { write(reversed(std::exchange(m_written, {}))); })),
      m_report(makeAction(this, ActionId::ExportReport, tr("&Export Folder Report…"), [this] { makeReport(); }))
{
    connect(&project, &Project::folderChanged, this, &FolderCommands::enableActions);
    connect(&project, &Project::resultsChanged, this, &FolderCommands::enableActions);
    enableActions();
}

void FolderCommands::enableActions()
{
    m_fix->setEnabled(!m_project.files().empty());
    m_report->setEnabled(!m_project.folder().isEmpty() && !m_project.isBusy());
    m_undo->setEnabled(!m_written.empty());
}

void FolderCommands::offerFixes()
{
    auto *const dialog = new FixFolderDialog(m_window, m_project);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_written = write(dialog->chosen());
        enableActions();
        if (const QString advice = adviceForEntry(m_written); !advice.isEmpty()) {
            askPlainly(m_window, QMessageBox::Information, advice);
        }
    });
    dialog->open();
}

FixPlan FolderCommands::write(const FixPlan &plan)
{
    const WriteOutcome outcome = writePlan(plan);
    m_project.survey();
    enableActions();
    if (!outcome.failures.isEmpty()) {
        askPlainly(m_window, QMessageBox::Warning, tr("Some files were not written."),
                   outcome.failures.mid(0, 20).join(u'\n'));
    }
    return outcome.written;
}

void FolderCommands::makeReport()
{
    Tally tally;
    for (const ProjectFile &file : m_project.files()) {
        tally.add(m_project.relativePath(file.source.path), file.resultSoFar().findings);
    }
    Q_EMIT reportMade(tally.html());
}

} // namespace vuescope
