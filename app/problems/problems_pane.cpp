#include "app/problems/problems_pane.h"

#include "app/find/find_bar.h"
#include "app/inspection/source_link.h"
#include "app/widgets/colors.h"
#include "app/widgets/icons.h"
#include "app/widgets/parts.h"
#include "app/widgets/prose.h"
#include "app/widgets/row_table.h"

#include <QMenu>

namespace vuescope {

ProblemsPane::ProblemsPane(Inspection &inspection)
    : Pane(inspection),
      m_table(new RowTable("problems", tr("Problems"), {tr("Problem"), tr("Line"), tr("Code"), tr("Fix")},
                           std::bind_front(&ProblemsPane::cell, this))),
      m_advice(new ProseLabel("advice", 2))
{
    m_table->setColumnWidths({0, 8, 19, -1});
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);

    m_advice->setContentsMargins(6, 2, 6, 0);
    QVBoxLayout *const column = makeColumn(this);
    column->addWidget(m_table, 1);
    column->addWidget(FindBar::serving({m_table}));
    column->addWidget(m_advice);
    setFocusProxy(m_table);

    connect(m_table, &RowTable::rowChosen, this,
            [this](size_t row) { this->inspection().reveal(m_problems[row].range, false); });
    linkRowsToSource(m_table, inspection, [this](size_t row) { return m_problems[row].range; });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, &ProblemsPane::showAdvice);
    connect(m_table, &QWidget::customContextMenuRequested, this, &ProblemsPane::showMenu);
    refreshOn(&Inspection::diagnosticsChanged);
}

void ProblemsPane::setCompact()
{
    m_table->hideColumn(2);
    m_table->hideColumn(3);
    m_table->setContextMenuPolicy(Qt::NoContextMenu);
    m_advice->hide();
}

void ProblemsPane::refresh()
{
    const Diagnostics &problems = inspection().diagnostics();
    if (!problems.empty() || !m_problems.empty()) {
        m_table->rows().replace(problems.size(), [&] {
            m_problems = problems;
            m_file = inspection().file();
            m_lines.reset();
            m_fixer.reset();
            m_upgrader.reset();
        });
    }
    m_table->setEmptyText(inspection().file() == nullptr ? QString()
                          : inspection().step()          ? tr("No problem has been reported up to this step.")
                                                         : tr("No problems."));
    showAdvice();
}

void ProblemsPane::showAdvice()
{
    const auto row = static_cast<size_t>(std::max(0, m_table->currentIndex().row()));
    if (row >= m_problems.size()) {
        m_advice->clear();
        return;
    }
    m_advice->setText(m_problems[row].message() + u' ' + m_problems[row].advice());
}

void ProblemsPane::goToNeighbour(bool forwards)
{
    const Diagnostics &problems = inspection().diagnostics();
    if (problems.empty() || !inspection().isCurrent()) {
        return;
    }
    bringToFront(this);
    const auto count = static_cast<int>(problems.size());
    const int caret = inspection().document()->caret;
    int row = m_table->currentIndex().row();
    // Several problems can start at the caret, and the list knows which of them was last.
    if (row >= 0 && row < count && problems[static_cast<size_t>(row)].range.start == caret) {
        row += forwards ? 1 : -1;
    } else {
        row = static_cast<int>(
                  std::ranges::lower_bound(problems, caret, {}, [](const Diagnostic &d) { return d.range.start; }) -
                  problems.begin()) -
              (forwards ? 0 : 1);
    }
    row = (row + count) % count;
    inspection().reveal(problems[static_cast<size_t>(row)].range);
    m_table->setCurrentRow(row);
}

void ProblemsPane::showMenu(QPoint point)
{
    const QModelIndex index = m_table->currentIndex();
    if (!index.isValid() || !inspection().isCurrent()) {
        return;
    }
    const Diagnostic problem = m_problems[static_cast<size_t>(index.row())];
    auto *const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QAction *const step = makeAction(menu, ActionId::StepToProblem, tr("&Go to the Step That Raised It"),
                                     [this, problem] { Q_EMIT inspection().problemStepRequested(problem); });
    QAction *const fix = makeAction(menu, ActionId::FixProblem, tr("&Quick Fix…"), [this, problem] {
        inspection().reveal(problem.range);
        Q_EMIT quickFixRequested();
    });
    fix->setEnabled(hasFix(problem));
    fillMenu(menu, {step, fix});
    menu->popup(m_table->viewport()->mapToGlobal(point));
}

bool ProblemsPane::hasFix(const Diagnostic &problem) const
{
    return (m_fixer ? *m_fixer : m_fixer.emplace(*m_file)).fixFor(problem) ||
           (m_upgrader ? *m_upgrader : m_upgrader.emplace(*m_file)).upgradeFor(problem).fix;
}

QVariant ProblemsPane::cell(size_t row, int column, int role) const
{
    const Diagnostic &problem = m_problems[row];
    if (role == Qt::DisplayRole && column == 1) {
        const LineColumn place = (m_lines ? *m_lines : m_lines.emplace(m_file->text)).locate(problem.range.start);
        return QStringLiteral("%1:%2").arg(place.line).arg(place.column);
    }
    if (column == 3 && (role == Qt::DisplayRole || role == Qt::ToolTipRole)) {
        return !hasFix(problem)          ? QString()
               : role == Qt::DisplayRole ? "✓"
                                         : tr("Alt+Enter on this line offers a quick fix.");
    }
    switch (role) {
    case Qt::DisplayRole: return column == 0 ? problem.message() : problem.name();
    case Qt::DecorationRole: return column == 0 ? severityIcon(problem.severity()) : QVariant();
    case Qt::ForegroundRole: return column > 0 ? colors().faint : QVariant();
    case Qt::ToolTipRole: return problem.explanation();
    case RowModel::proseRole: return true;
    case Qt::AccessibleDescriptionRole: return severityName(problem.severity());
    default: return {};
    }
}

} // namespace vuescope
