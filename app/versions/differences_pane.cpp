#include "app/versions/differences_pane.h"

#include "app/find/find_bar.h"
#include "app/inspection/source_link.h"
#include "app/widgets/colors.h"
#include "app/widgets/parts.h"
#include "app/widgets/row_table.h"

#include <algorithm>

namespace vuescope {

DifferencesPane::DifferencesPane(Inspection &inspection)
    : Pane(inspection),
      m_table(new RowTable("differences", tr("Differences"), {tr("Difference in meaning"), tr("Line")},
                           std::bind_front(&DifferencesPane::cell, this)))
{
    m_table->setColumnWidths({0, 7});
    QVBoxLayout *const column = makeColumn(this);
    column->addWidget(m_table, 1);
    column->addWidget(FindBar::serving({m_table}));

    const auto rangeOf = [this](size_t row) { return m_diff->differences()[row].range; };
    linkRowsToSource(m_table, inspection, rangeOf);
    connect(m_table, &RowTable::rowChosen, this, [this, rangeOf](size_t row) {
        const Range range = rangeOf(row);
        // A caret at the start of white space means what precedes it.
        const int start = range.start + int{m_diff->differences()[row].isAboutSpace() && range.length() > 1};
        this->inspection().reveal({start, range.end}, false);
        m_table->setCurrentRow(static_cast<int>(row));
    });
    refreshOn(&Inspection::selectionChanged);
}

void DifferencesPane::refresh()
{
    if (const VersionDiffPtr diff = inspection().versionDiff(); diff != m_diff) {
        m_table->rows().replace(diff != nullptr ? diff->differences().size() : 0, [&] {
            m_diff = diff;
            m_file = inspection().file();
            m_lines.reset();
        });
    }
    m_table->setEmptyText(m_diff != nullptr ? tr("No difference in meaning was found.") : QString());
    followSelection();
}

/// Shows the sentence for a marked row when that is selected.
void DifferencesPane::followSelection()
{
    const Selection &selection = inspection().selection();
    if (m_diff == nullptr || selection.isEmpty() || selection.cause == Selection::Cause::Edit) {
        return;
    }
    const View &view = *inspection().view();
    const std::vector<VersionDifference> &all = m_diff->differences();
    const Span head = view.shapeOf(selection.node()).head;
    for (const Span span : {selection.attribute ? selection.attribute->span : head, head}) {
        const auto found = std::ranges::find_if(all, [range = view.source.toFile(span)](const VersionDifference &each) {
            return each.range.overlaps(range);
        });
        if (found != all.end()) {
            m_table->setCurrentRow(static_cast<int>(found - all.begin()));
            return;
        }
    }
    m_table->setCurrentRow(-1);
}

QVariant DifferencesPane::cell(size_t row, int column, int role) const
{
    const VersionDifference &difference = m_diff->differences()[row];
    if (role == Qt::DisplayRole && column == 1) {
        const LineColumn place = (m_lines ? *m_lines : m_lines.emplace(m_file->text)).locate(difference.range.start);
        return QStringLiteral("%1:%2").arg(place.line).arg(place.column);
    }
    switch (role) {
    case Qt::DisplayRole: return difference.sentence();
    case Qt::ToolTipRole: return difference.finding ? difference.finding->explanation() : difference.sentence();
    case RowModel::proseRole: return true;
    case Qt::ForegroundRole: return column > 0 ? colors().faint : QVariant();
    default: return {};
    }
}

} // namespace vuescope
