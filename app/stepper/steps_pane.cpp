#include "app/stepper/steps_pane.h"

#include "app/find/find_bar.h"
#include "app/inspection/source_link.h"
#include "app/widgets/colors.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "app/widgets/row_table.h"
#include "parser/file_analysis.h"

#include <QComboBox>
#include <QHeaderView>

namespace vuescope {
namespace {

// NOLINTNEXTLINE(performance-enum-size): with a base type here, lupdate 6.8 loses the class below.
enum Filter { AllSteps, ScannerSteps, TreeSteps, FirstKind };

} // namespace

StepsPane::StepsPane(Inspection &inspection, Stepper &stepper)
    : Pane(inspection), m_filter(makeChoice("stepFilter", tr("Which steps to list"),
                                            {tr("All steps"), tr("Scanner steps"), tr("Tree-building steps")})),
      m_stepTable(new RowTable("steps", tr("Steps"), {tr("Step"), tr("What happens"), tr("In Vue")},
                               std::bind_front(&StepsPane::stepCell, this))),
      m_variables(new ElidedLabel), m_stack(new ElidedLabel(Qt::ElideMiddle))
{
    offerKindsOf(dialectFor({}));
    m_stepTable->setColumnWidths({14, 0, 17});
    m_stepTable->horizontalHeader()->hide();
    m_stepTable->setEmptyText(
        tr("Press F11 to step through the parse from its start, or Ctrl+F10 to run to the caret."));
    m_filter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_filter->setMinimumContentsLength(8);

    m_variables->setObjectName("parserState");
    m_stack->setObjectName("parserStack");
    auto *const state = new QVBoxLayout;
    state->setSpacing(0);
    state->addWidget(m_variables);
    state->addWidget(m_stack);
    QHBoxLayout *const header = makeRow({m_filter});
    header->insertLayout(0, state, 1);
    QVBoxLayout *const column = makeColumn(this);
    column->addLayout(header);
    column->addWidget(m_stepTable, 1);
    column->addWidget(FindBar::serving({m_stepTable}));
    setFocusProxy(m_stepTable);

    connect(m_filter, &QComboBox::currentIndexChanged, this, [this] {
        listSteps();
        refresh();
    });
    connect(m_stepTable, &RowTable::rowChosen, this, [this, &stepper](size_t row) { stepper.goTo(m_listed[row]); });
    linkRowsToSource(m_stepTable, inspection, [this](size_t row) { return m_trace->rangeOf(stepAt(row)); });
    refreshOn(&Inspection::analysisChanged);
}

void StepsPane::offerKindsOf(const Dialect &dialect)
{
    if (std::exchange(m_dialect, &dialect) == &dialect) {
        return;
    }
    const QSignalBlocker quiet(m_filter);
    if (m_filter->currentIndex() >= FirstKind) {
        m_filter->setCurrentIndex(AllSteps);
    }
    while (m_filter->count() > FirstKind) {
        m_filter->removeItem(m_filter->count() - 1);
    }
    for (const StepKind &kind : dialect.stepKinds()) {
        if (m_filter->findText(kind.nameText()) < 0) {
            m_filter->addItem(kind.nameText());
        }
    }
    m_filter->view()->setMinimumWidth(m_filter->view()->sizeHintForColumn(0) + 30);
}

void StepsPane::refresh()
{
    if (inspection().view() != nullptr) {
        offerKindsOf(inspection().view()->dialect());
    }
    const std::optional<StepStop> &stop = inspection().step();
    if ((stop ? stop->trace : nullptr) != m_trace) {
        listSteps();
    }
    // Where the filter hides the current step, the last one before it stands in.
    const auto row =
        stop ? static_cast<int>(std::ranges::upper_bound(m_listed, stop->index) - m_listed.begin()) - 1 : -1;
    m_stepTable->setCurrentRow(row);
    m_stepTable->scrollTo(m_stepTable->rows().index(std::min(row + 1, m_stepTable->rows().rowCount() - 1), 0));
    m_stepTable->scrollTo(m_stepTable->currentIndex());
    showState();
}

void StepsPane::listSteps()
{
    const TracePtr trace = inspection().step() ? inspection().step()->trace : nullptr;
    const int filter = m_filter->currentIndex();
    const std::string kind = m_filter->currentText().toStdString();
    std::vector<size_t> listed;
    for (size_t index = 0; trace != nullptr && index < trace->steps().size(); ++index) {
        const Step &step = trace->steps()[index];
        if (filter == AllSteps ||
            (filter >= FirstKind ? step.kind->name == kind : step.isScannerStep() == (filter == ScannerSteps))) {
            listed.push_back(index);
        }
    }
    m_stepTable->rows().replace(listed.size(), [&] {
        m_trace = trace;
        m_listed = std::move(listed);
    });
}

void StepsPane::showState()
{
    const std::optional<StepStop> &stop = inspection().step();
    if (!stop) {
        m_variables->clear();
        m_stack->clear();
        return;
    }
    const int offset = stop->step().offset;
    QStringList plain{QStringLiteral("offset: %1").arg(stop->state->source.toFile({offset, offset}).start)};
    QStringList aboutStack;
    for (const Variable &variable : stop->state->variables()) {
        (variable.isAboutStack ? aboutStack : plain) << variable.name + ": " + variable.value;
    }
    m_variables->setText(plain.join("   "));
    m_stack->setText(aboutStack.join("   "));
}

QVariant StepsPane::stepCell(size_t row, int column, int role) const
{
    const Step &step = stepAt(row);
    if (role == Qt::DisplayRole) {
        const QString indent = step.nested ? "    " : "";
        return column == 0   ? indent + step.kind->nameText()
               : column == 1 ? indent + m_trace->explanationOf(step)
                             : step.kind->vueFunction;
    }
    if (role == Qt::ForegroundRole && column != 1) {
        return column == 2                      ? colors().faint
               : step.does(Step::Effect::Warns) ? colors().error
               : step.nested                    ? colors().directive
                                                : colors().tag;
    }
    return {};
}

} // namespace vuescope
