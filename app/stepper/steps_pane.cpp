#include "app/stepper/steps_pane.h"

#include "app/find/find_bar.h"
#include "app/widgets/colors.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "app/widgets/row_table.h"
#include "parser/describe/summary.h"

#include <QComboBox>
#include <QHeaderView>

namespace vuescope {
namespace {

enum Filter : uint8_t { AllSteps, ScannerSteps, TreeSteps, FirstKind };

QString nameOf(const Element *element)
{
    return element != nullptr ? shortName(*element) : QStringLiteral("undefined");
}

} // namespace

StepsPane::StepsPane(Inspection &inspection, Stepper &stepper)
    : Pane(inspection), m_filter(makeChoice("stepFilter", tr("Which steps to list"),
                                            {tr("All steps"), tr("Scanner steps"), tr("Tree-building steps")})),
      m_stepTable(new RowTable("steps", tr("Steps"), {tr("Step"), tr("What happens"), tr("In Vue")},
                               std::bind_front(&StepsPane::stepCell, this))),
      m_variables(new ElidedLabel), m_stack(new ElidedLabel(Qt::ElideMiddle))
{
    for (const NoteEntry &entry : noteEntries()) {
        if (m_filter->findText(kindName(entry.note)) < 0) {
            m_filter->addItem(kindName(entry.note));
        }
    }
    m_stepTable->setColumnWidths({14, 0, 17});
    m_stepTable->horizontalHeader()->hide();
    m_stepTable->setEmptyText(
        tr("Press F11 to step through the parse from its start, or Ctrl+F10 to run to the caret."));
    m_filter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_filter->setMinimumContentsLength(8);
    m_filter->view()->setMinimumWidth(m_filter->view()->sizeHintForColumn(0) + 30);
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
    connect(m_stepTable, &RowTable::rowActivated, this,
            [this](size_t row) { this->inspection().reveal(m_trace->rangeOf(stepAt(row))); });
    connect(m_stepTable, &RowTable::rowHovered, this, [this](int row) {
        this->inspection().hover(row < 0 ? std::nullopt
                                         : std::optional(m_trace->rangeOf(stepAt(static_cast<size_t>(row)))));
    });
    refreshOn(&Inspection::analysisChanged);
}

void StepsPane::refresh()
{
    const std::optional<StepView> &view = inspection().step();
    if ((view ? view->trace : nullptr) != m_trace) {
        listSteps();
    }
    // Where the filter hides the current step, the last one before it stands in.
    const auto row =
        view ? static_cast<int>(std::ranges::upper_bound(m_listed, view->index) - m_listed.begin()) - 1 : -1;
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
            (filter >= FirstKind ? step.kind() == kind : step.isScannerStep() == (filter == ScannerSteps))) {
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
    const std::optional<StepView> &view = inspection().step();
    if (!view) {
        m_variables->clear();
        m_stack->clear();
        return;
    }
    const Tree &tree = view->state->tree;
    QStringList stack;
    for (const Element *const element : tree.state.open) {
        stack << toQString(element->tag);
    }
    const int offset = view->step().offset;
    m_stack->setText(QStringLiteral("currentParent: %1   stack: [%2]")
                         .arg(nameOf(tree.state.open.empty() ? nullptr : tree.state.open.back()), stack.join(", ")));
    m_variables->setText(QStringLiteral("offset: %1   inVPre: %2   inPre: %3   root: %4")
                             .arg(QString::number(view->state->source.toFile({offset, offset}).start),
                                  QVariant(tree.state.inVPre).toString(), QVariant(tree.state.inPre).toString(),
                                  nameOf(tree.root)));
}

QVariant StepsPane::stepCell(size_t row, int column, int role) const
{
    const Step &step = stepAt(row);
    if (role == Qt::DisplayRole) {
        const QString indent = step.nested ? "    " : "";
        return column == 0   ? indent + kindName(step.note)
               : column == 1 ? indent + m_trace->explanationOf(step)
                             : noteEntry(step.note).vueFunction;
    }
    if (role == Qt::ForegroundRole && column != 1) {
        return column == 2                  ? colors().faint
               : step.note == Note::Warning ? colors().error
               : step.nested                ? colors().directive
                                            : colors().tag;
    }
    return {};
}

} // namespace vuescope
