#include "app/stepper/steps_pane.h"

#include "app/find/find_bar.h"
#include "app/inspection/source_link.h"
#include "app/stepper/phase_slider.h"
#include "app/widgets/colors.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "app/widgets/row_table.h"
#include "parser/file_analysis.h"
#include "parser/text/sentence.h"

#include <QComboBox>
#include <QHeaderView>

#include <set>

namespace vuescope {
namespace {

QString patternText(const Trace &trace, const Step &step)
{
    const PatternMatch match = trace.patternAt(step);
    QStringList parts;
    if (match.pattern != nullptr) {
        QStringList groups;
        for (const std::optional<Span> &group : match.groups) {
            groups << (group ? u'"' + excerpt(trace.source().text(*group), 24) + u'"' : QStringLiteral("–"));
        }
        parts << match.pattern + (groups.isEmpty() ? QString() : " [" + groups.join(", ") + u']');
    }
    if (step.advance > 0) {
        parts << QStringLiteral("advance(%1)").arg(step.advance);
    }
    if (!match.tried.empty()) {
        parts << StepsPane::tr("no match: %1").arg(QStringList(match.tried.begin(), match.tried.end()).join(", "));
    }
    return parts.join(" · ");
}

} // namespace

StepsPane::StepsPane(Inspection &inspection, Stepper &stepper)
    : Pane(inspection), m_stepper(stepper),
      m_filter(makeChoice("stepFilter", tr("Which steps to list and to stop at"), {})),
      m_stepTable(new RowTable("steps", tr("Steps"), {tr("Step"), tr("What happens")},
                               std::bind_front(&StepsPane::stepCell, this))),
      m_callPath(new ElidedLabel(Qt::ElideLeft)), m_pattern(new ElidedLabel)
{
    m_stepTable->setColumnWidths({15, 0});
    m_stepTable->horizontalHeader()->hide();
    m_stepTable->setEmptyText(
        tr("Press F11 to step through the parse from its start, or Ctrl+F10 to run to the caret."));
    m_filter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_filter->setMinimumContentsLength(11);
    m_filter->setMaxVisibleItems(30);
    m_callPath->setObjectName("callPath");
    m_pattern->setObjectName("pattern");
    m_pattern->setContentsMargins(4, 0, 4, 2);
    QHBoxLayout *const header = makeRow({m_callPath, m_filter});
    header->setStretch(0, 1);
    QVBoxLayout *const column = makeColumn(this);
    column->addLayout(header);
    column->addWidget(m_pattern);
    column->addWidget(m_stepTable, 1);
    column->addWidget(FindBar::serving({m_stepTable}));
    setFocusProxy(m_stepTable);
    offerFilters(nullptr);

    connect(m_filter, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_stepper.setFilter(m_offered[static_cast<size_t>(index)]);
        listSteps(m_trace);
        showCurrentStep();
    });
    connect(m_stepTable, &RowTable::rowChosen, this, [this](size_t row) { m_stepper.goTo(m_listed[row]); });
    linkRowsToSource(m_stepTable, inspection, [this](size_t row) { return m_trace->rangeOf(stepAt(row)); });
    refreshOn(&Inspection::analysisChanged);
}

void StepsPane::offerFilters(const TracePtr &trace)
{
    std::set<std::pair<Phase, const StepKind *>> present;
    for (const Step &step : trace != nullptr ? std::span(trace->steps()) : std::span<const Step>()) {
        present.emplace(step.phase, step.kind);
    }
    const QSignalBlocker quiet(m_filter);
    m_filter->clear();
    m_offered.clear();
    const auto offer = [this](const steps::Filter &filter, const QString &title) {
        if (!std::ranges::contains(m_offered, filter)) {
            m_offered.push_back(filter);
            m_filter->addItem(title);
            QFont weighted = font();
            weighted.setBold(filter.kind.empty());
            m_filter->setItemData(m_filter->count() - 1, weighted, Qt::FontRole);
        }
    };
    offer({}, tr("All steps"));
    for (const auto &[phase, kind] : present) {
        offer({phase}, titleOf(phase, trace->result().options));
        offer({phase, kind->name}, "    " + kind->nameText());
    }
    // An edit may have taken away the last step of the chosen kind.
    const auto chosen =
        static_cast<size_t>(std::ranges::find(m_offered, m_stepper.filter()) - m_offered.begin()) % m_offered.size();
    m_stepper.setFilter(m_offered[chosen]);
    m_filter->setCurrentIndex(static_cast<int>(chosen));
    m_filter->view()->setMinimumWidth(m_filter->view()->sizeHintForColumn(0) + 30);
}

void StepsPane::refresh()
{
    if (const TracePtr trace = inspection().step() ? inspection().step()->trace : nullptr; trace != m_trace) {
        offerFilters(trace);
        listSteps(trace);
    }
    showCurrentStep();
}

void StepsPane::listSteps(const TracePtr &trace)
{
    std::vector<size_t> listed;
    for (size_t index = 0; trace != nullptr && index < trace->steps().size(); ++index) {
        if (m_stepper.filter().passes(trace->steps()[index])) {
            listed.push_back(index);
        }
    }
    m_stepTable->rows().replace(listed.size(), [&] {
        m_trace = trace;
        m_listed = std::move(listed);
    });
}

void StepsPane::showCurrentStep()
{
    const std::optional<StepStop> &stop = inspection().step();
    // Where the filter hides the current step, the last one before it stands in.
    const auto row =
        stop ? static_cast<int>(std::ranges::upper_bound(m_listed, stop->index) - m_listed.begin()) - 1 : -1;
    m_stepTable->setCurrentRow(row);
    m_stepTable->scrollTo(m_stepTable->rows().index(std::min(row + 1, m_stepTable->rows().rowCount() - 1), 0));
    m_stepTable->scrollTo(m_stepTable->currentIndex());

    QStringList path = stop ? stop->trace->callPathOf(stop->step()) : QStringList();
    std::ranges::transform(path, path.begin(), withoutFile);
    m_callPath->setText(stop && path.isEmpty() ? tr("This check is Vuescope's own.") : path.join(" › "));
    m_pattern->setText(stop ? patternText(*stop->trace, stop->step()) : QString());
}

QVariant StepsPane::stepCell(size_t row, int column, int role) const
{
    const Step &step = stepAt(row);
    if (role == Qt::DisplayRole) {
        const QString indent = step.nested ? "    " : "";
        return indent + (column == 0 ? step.kind->nameText() : m_trace->explanationOf(step));
    }
    if (role == Qt::ForegroundRole && column != 1) {
        return step.does(Step::Effect::Warns) ? colors().error : step.nested ? colors().directive : colors().tag;
    }
    return role == RowModel::proseRole ? QVariant(true) : QVariant();
}

} // namespace vuescope
