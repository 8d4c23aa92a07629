#include "app/stepper/variables_pane.h"

#include "app/widgets/colors.h"
#include "app/widgets/parts.h"
#include "app/widgets/row_table.h"

#include <QHeaderView>
#include <QVBoxLayout>

namespace vuescope {

VariablesPane::VariablesPane(Inspection &inspection)
    : Pane(inspection), m_table(new RowTable("variables", tr("Variables"), {tr("Name"), tr("Value")},
                                             std::bind_front(&VariablesPane::cell, this)))
{
    m_table->setColumnWidths({16, 0});
    m_table->horizontalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 1);
    m_table->setEmptyText(tr("The parser's variables appear while you step."));
    makeColumn(this)->addWidget(m_table);
    setFocusProxy(m_table);
    refreshOn(&Inspection::analysisChanged);
}

void VariablesPane::refresh()
{
    const std::optional<StepStop> &stop = inspection().step();
    std::vector<Variable> now;
    std::vector<Variable> earlier;
    if (stop) {
        now = stop->trace->variablesAt(stop->index, *stop->state);
    }
    if (stop && stop->index > 0) {
        earlier = stop->trace->variablesAt(
            stop->index - 1, stop->before != nullptr ? *stop->before : *stop->trace->stateAt(stop->index - 1));
    }
    m_table->rows().replace(now.size(), [&] {
        m_variables = std::move(now);
        m_earlier = std::move(earlier);
    });
}

QVariant VariablesPane::cell(size_t row, int column, int role) const
{
    const Variable &variable = m_variables[row];
    const bool isChanged = row < m_earlier.size() && m_earlier[row] != variable;
    switch (role) {
    case Qt::DisplayRole: return column == 0 ? variable.name : variable.value;
    case Qt::ForegroundRole: return column == 0 ? colors().attribute : QVariant();
    case Qt::BackgroundRole: return isChanged ? colors().step : QVariant();
    case Qt::ToolTipRole:
        return isChanged ? variable.value + u'\n' + tr("Before this step: %1").arg(m_earlier[row].value)
                         : variable.value;
    default: return {};
    }
}

} // namespace vuescope
