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
      m_undo(makeAction(this, ActionId::UndoFixFolder, tr("&Undo Folder Fix"), [this] { undo(); })),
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
        const FixPlan written = write(dialog->chosen());
        m_written = written.empty() ? m_written : written;
        enableActions();
        QString notice = tr("%n file(s) written.", nullptr, static_cast<int>(written.size()));
        if (dialog->goal() == FixGoal::Vue3 && !written.empty()) {
            notice += u' ' + tr("Until the project has Vue 3, choose it in Options to check them.");
        }
        Q_EMIT noticed(notice);
        if (const QString advice = adviceForEntry(written); !advice.isEmpty()) {
            askPlainly(m_window, QMessageBox::Information, advice);
        }
    });
    dialog->open();
}

FixPlan FolderCommands::write(const FixPlan &plan)
{
    const WriteOutcome outcome = writePlan(plan);
    m_project.survey();
    if (!outcome.failures.isEmpty()) {
        askPlainly(m_window, QMessageBox::Warning, tr("Some files were not written."),
                   outcome.failures.mid(0, 20).join(u'\n'));
    }
    return outcome.written;
}

/// What cannot be put back now stays on record, for another try.
void FolderCommands::undo()
{
    QSet<size_t> restored;
    std::ranges::for_each(write(reversed(m_written)), [&](const PlannedFile &file) { restored << file.group; });
    const size_t count =
        std::erase_if(m_written, [&](const PlannedFile &file) { return restored.contains(file.group); });
    Q_EMIT noticed(tr("%n file(s) put back.", nullptr, static_cast<int>(count)));
    enableActions();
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
