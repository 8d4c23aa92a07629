#include "app/folder/fix_folder_dialog.h"

#include "app/jobs/workers.h"
#include "app/widgets/code_view.h"
#include "app/widgets/icons.h"
#include "app/widgets/parts.h"
#include "parser/inspect/compare/text_diff.h"
#include "parser/text/line_index.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTreeWidget>
#include <ranges>

namespace vuescope {
namespace {

FixPlan planFor(const std::vector<SourceFile> &sources, const FileChecker &checker, FixGoal goal,
                const std::atomic_bool &cancelled)
{
    std::vector<CheckedFile> files(sources.size());
    forEachOnAllCores(files.size(), [&](size_t index) { files[index] = checker.check(sources[index]); }, &cancelled);
    std::erase_if(files, [](const CheckedFile &file) { return file.isWithoutVue || !file.error.isEmpty(); });
    FixPlan plan = cancelled ? FixPlan() : planFixes(files, checker, {goal}, &cancelled);
    std::erase_if(plan, [goal](const PlannedFile &file) {
        return !file.changes() && (file.left.empty() || goal != FixGoal::Vue3);
    });
    // Those that need a decision.
    std::ranges::stable_partition(plan, &PlannedFile::differs);
    return plan;
}

} // namespace

FixFolderDialog::FixFolderDialog(QWidget *parent, const Project &project)
    : QDialog(parent), m_project(project),
      m_goal(makeChoice("fixGoal", tr("Which fixes"), {tr("Safe on the present Vue"), tr("For Vue 3")})),
      m_status(new QLabel), m_files(new QTreeWidget), m_preview(new CodeView("fixPreview", tr("Preview"))),
      m_remarks(new CodeView("fixRemarks", tr("Remarks")))
{
    setWindowTitle(tr("Fix Folder"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_status->setTextFormat(Qt::PlainText);
    m_files->setObjectName("fixFiles");
    m_files->setAccessibleName(tr("Files"));
    m_files->setHeaderLabels({tr("File"), tr("Fixed"), tr("Left"), tr("Renders")});
    m_files->setRootIsDecorated(false);
    m_files->setTextElideMode(Qt::ElideLeft);
    m_files->header()->setStretchLastSection(false);
    m_files->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_preview->setColoured(false);
    m_remarks->setColoured(false);

    auto *const details = new QSplitter(Qt::Vertical);
    details->addWidget(m_preview);
    details->addWidget(m_remarks);
    details->setSizes({7500, 2500});
    auto *const columns = new QSplitter;
    columns->addWidget(m_files);
    columns->addWidget(details);
    columns->setSizes({4200, 5800});
    auto *const buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_apply = buttons->addButton(tr("Write Ticked Files"), QDialogButtonBox::AcceptRole);
    auto *const column = new QVBoxLayout(this);
    column->addLayout(makeRow({m_goal, m_status, nullptr}));
    column->addWidget(columns, 1);
    column->addWidget(buttons);
    resize(1120, 620);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_goal, &QComboBox::currentIndexChanged, this, &FixFolderDialog::startPlanning);
    connect(m_files, &QTreeWidget::currentItemChanged, this, &FixFolderDialog::showFile);
    connect(m_files, &QTreeWidget::itemChanged, this, &FixFolderDialog::followTick);
    connect(&m_planning, &Job::failed, m_status, &QLabel::setText);
    startPlanning();
}

void FixFolderDialog::startPlanning()
{
    present({});
    m_status->setText(tr("Working out the fixes, and running the templates in the sandbox to compare them…"));
    auto sources =
        m_project.files() | std::views::transform(&ProjectFile::source) | std::ranges::to<std::vector<SourceFile>>();
    m_planning.start([this, sources, checker = m_project.migrationChecker(), goal = goal()](Job::Run &run) {
        return [this, plan = planFor(sources, checker, goal, run.cancelled())] { present(plan); };
    });
}

void FixFolderDialog::present(FixPlan plan)
{
    m_files->clear();
    m_plan = std::move(plan);
    const QStringList verdicts{tr("template unchanged"), tr("the same"), tr("the same, in part"), tr("not verified"),
                               tr("differently")};
    QList<QTreeWidgetItem *> items;
    for (const PlannedFile &file : m_plan) {
        items << new QTreeWidgetItem({m_project.relativePath(file.path), QString::number(file.mended),
                                      QString::number(file.left.size()),
                                      file.changes() ? verdicts[static_cast<int>(file.behaviour.verdict)] : QString()});
        if (file.differs()) {
            items.back()->setIcon(3, severityIcon(Severity::Warning));
        }
        if (file.changes()) {
            items.back()->setCheckState(0, file.differs() ? Qt::Unchecked : Qt::Checked);
        }
    }
    m_files->addTopLevelItems(items);
    m_files->setCurrentItem(items.value(0));
    followTick(nullptr);
}

const PlannedFile &FixFolderDialog::fileOf(const QTreeWidgetItem *item) const
{
    return m_plan[static_cast<size_t>(m_files->indexFromItem(item).row())];
}

void FixFolderDialog::showFile(const QTreeWidgetItem *item)
{
    const PlannedFile file = item != nullptr ? fileOf(item) : PlannedFile();
    const TextDiff diff = diffLines(QString(file.before).remove(u'\r'), QString(file.after).remove(u'\r'), 2);
    m_preview->setText(diff.text, diff.changes());
    QStringList remarks = file.changes() ? QStringList{file.behaviour.text()} : QStringList();
    const LineIndex lines(file.after);
    for (const auto &[diagnostic, whyNot] : file.left) {
        remarks << tr("Line %1: %2\n  No fix: %3")
                       .arg(QString::number(lines.locate(diagnostic.range.start).line), diagnostic.message(), whyNot);
    }
    m_remarks->setText(remarks.join(u'\n'));
}

void FixFolderDialog::followTick(const QTreeWidgetItem *item)
{
    // A component and its users change together.
    const QSignalBlocker quiet(m_files);
    for (int row = 0; const PlannedFile &file : m_plan) {
        QTreeWidgetItem *const other = m_files->topLevelItem(row++);
        if (item != nullptr && file.changes() && file.group == fileOf(item).group) {
            other->setCheckState(0, item->checkState(0));
        }
    }
    const auto ticked = static_cast<int>(chosen().size());
    m_apply->setEnabled(ticked > 0);
    m_status->setText(m_plan.empty() ? tr("There is nothing to fix.") : tr("%n file(s) ticked", nullptr, ticked));
}

FixGoal FixFolderDialog::goal() const { return static_cast<FixGoal>(m_goal->currentIndex()); }

FixPlan FixFolderDialog::chosen() const
{
    FixPlan files;
    for (int row = 0; const PlannedFile &file : m_plan) {
        if (m_files->topLevelItem(row++)->checkState(0) == Qt::Checked) {
            files.push_back(file);
        }
    }
    return files;
}

} // namespace vuescope
