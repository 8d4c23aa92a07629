#include "app/details/attributes_pane.h"

#include "app/find/find_bar.h"
#include "app/widgets/colors.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "app/widgets/row_table.h"
#include "parser/optimize/static_marks.h"
#include "parser/text/sentence.h"

#include <QSplitter>

namespace vuescope {
namespace {

enum AttributeColumn : uint8_t { NameColumn, ValueColumn, BecameColumn, FirstMapColumn };

QStringList attributeHeaders()
{
    QStringList headers{AttributesPane::tr("Attribute"), AttributesPane::tr("Value"), AttributesPane::tr("Became")};
    for (const Text field : attributeMapFields) {
        headers << toQString(field);
    }
    return headers;
}

QString textOf(const AttributeFate &fate, int column, bool inMap)
{
    switch (column) {
    case NameColumn: return excerpt(viewOf(fate.name), 200);
    case ValueColumn: return excerpt(viewOf(fate.value), 200);
    case BecameColumn: return fate.became.join(", ");
    case FirstMapColumn: return inMap ? "✓" : AttributesPane::tr("taken");
    default: return inMap ? "✓" : "–";
    }
}

} // namespace

AttributesPane::AttributesPane(Inspection &inspection)
    : Pane(inspection), m_heading(new ElidedLabel),
      m_attributeTable(new RowTable("attributes", tr("Attributes"), attributeHeaders(),
                                    std::bind_front(&AttributesPane::attributeCell, this))),
      m_fieldTable(new RowTable("fields", tr("Other fields"), {tr("Field"), tr("Value")},
                                std::bind_front(&AttributesPane::fieldCell, this)))
{
    m_heading->setObjectName("nodeHeading");
    m_heading->setContentsMargins(6, 3, 6, 3);
    m_attributeTable->setColumnWidths({13, 0, 13, -1, -1, -1});
    m_fieldTable->setColumnWidths({19, 0});
    auto *const splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_attributeTable);
    splitter->addWidget(m_fieldTable);
    splitter->setSizes({1000, 1000});
    QVBoxLayout *const column = makeColumn(this);
    column->addWidget(m_heading);
    column->addWidget(splitter, 1);
    column->addWidget(FindBar::serving({m_attributeTable, m_fieldTable}));
    setFocusProxy(m_attributeTable);

    linkToSource(m_attributeTable, [this](size_t row) { return m_fates[row].span; });
    linkToSource(m_fieldTable, [this](size_t row) { return m_fields[row].origin; });
    refreshOn(&Inspection::selectionChanged);
}

void AttributesPane::linkToSource(RowTable *table, const std::function<Span(size_t)> &spanOf)
{
    const auto rangeOf = [this, spanOf](size_t row) { return m_analysis->source.toFile(spanOf(row)); };
    connect(table, &RowTable::rowHovered, this, [this, rangeOf](int row) {
        inspection().hover(row < 0 ? std::nullopt : std::optional(rangeOf(static_cast<size_t>(row))));
    });
    connect(table, &RowTable::rowActivated, this, [this, rangeOf](size_t row) { inspection().reveal(rangeOf(row)); });
    connect(table, &RowTable::rowChosen, this,
            [this, spanOf](size_t row) { inspection().select(*m_node, attributeSpanning(*m_node, spanOf(row))); });
}

void AttributesPane::refresh()
{
    const Selection &selection = inspection().selection();
    const AnalysisPtr analysis = inspection().analysis();
    const Node *const node = selection.node();
    const Element *const element = node != nullptr ? node->asElement() : nullptr;
    if (analysis != m_analysis || node != m_node || node == nullptr) {
        m_analysis = analysis;
        m_node = node;
        std::vector<AttributeFate> fates = element != nullptr ? attributeFates(*element) : std::vector<AttributeFate>();
        std::vector<FieldRow> fields = node != nullptr ? fieldRows(*node, analysis->source) : std::vector<FieldRow>();
        m_attributeTable->rows().replace(fates.size(), [&] { m_fates = std::move(fates); });
        m_fieldTable->rows().replace(fields.size(), [&] { m_fields = std::move(fields); });
        m_fieldTable->setCurrentRow(-1);
        markChangesOfStep();
    }
    m_attributeTable->setCurrentRow(selection.attribute != nullptr && element != nullptr
                                        ? static_cast<int>(selection.attribute - element->attributes.begin())
                                        : -1);
    m_attributeTable->setEmptyText(node == nullptr ? tr("Put the caret in a template, or select a row of the tree.")
                                                   : tr("This node has no attributes."));

    QString heading = node != nullptr ? shortName(*node) : QString();
    if (node != nullptr && node->staticness != Staticness::NotVisited) {
        heading = (node->isStatic() ? tr("%1 is static: %2") : tr("%1 is not static: %2"))
                      .arg(heading, reasonText(node->staticness));
    }
    m_heading->setText(heading);
}

void AttributesPane::markChangesOfStep()
{
    m_changedFates.clear();
    m_changedFields.clear();
    const std::optional<StepView> &view = inspection().step();
    if (!view || view->before == nullptr || m_node == nullptr || m_node->id != view->step().node) {
        return;
    }
    const Node *const earlier = Outline(view->before->tree).nodeWithId(m_node->id);
    const Element *const earlierElement = earlier != nullptr ? earlier->asElement() : nullptr;
    const std::vector<AttributeFate> oldFates =
        earlierElement != nullptr ? attributeFates(*earlierElement) : std::vector<AttributeFate>();
    for (size_t row = 0; row < m_fates.size(); ++row) {
        if (row >= oldFates.size() || oldFates[row] != m_fates[row]) {
            m_changedFates.insert(row);
        }
    }
    QHash<QString, QString> oldValues;
    for (const FieldRow &field :
         earlier != nullptr ? fieldRows(*earlier, view->before->source) : std::vector<FieldRow>()) {
        oldValues.insert(field.name, field.value);
    }
    for (size_t row = m_fields.size(); row-- > 0;) {
        if (oldValues.value(m_fields[row].name) != m_fields[row].value) {
            m_changedFields.insert(row);
        }
    }
    // What an attribute has just become is the last of the rows that come from it.
    const auto caused = std::ranges::find(m_fields.rbegin(), m_fields.rend(), view->step().span, &FieldRow::origin);
    if (earlier != nullptr && caused != m_fields.rend()) {
        m_fieldTable->scrollTo(m_fieldTable->rows().index(static_cast<int>(m_fields.rend() - caused) - 1, 0));
    }
}

QVariant AttributesPane::attributeCell(size_t row, int column, int role) const
{
    const AttributeFate &fate = m_fates[row];
    const bool inMaps[] = {fate.inList, fate.inMap, fate.inRawMap};
    const bool present = column >= FirstMapColumn && inMaps[column - FirstMapColumn];
    switch (role) {
    case Qt::DisplayRole: return textOf(fate, column, present);
    case Qt::ToolTipRole:
        if (column == FirstMapColumn && !present) {
            return tr("The parser has taken this attribute out of attrsList to process it.");
        }
        return column == ValueColumn ? fate.value : QVariant();
    case Qt::ForegroundRole:
        return column == BecameColumn                 ? colors().directive
               : column >= FirstMapColumn && !present ? colors().faint
                                                      : QVariant();
    case Qt::BackgroundRole: return m_changedFates.contains(row) ? colors().step : QVariant();
    case Qt::TextAlignmentRole: return column >= FirstMapColumn ? Qt::AlignCenter : QVariant();
    default: return {};
    }
}

QVariant AttributesPane::fieldCell(size_t row, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole: return column == 0 ? m_fields[row].name : m_fields[row].value;
    case Qt::ForegroundRole: return column == 0 ? colors().attribute : QVariant();
    case Qt::BackgroundRole: return m_changedFields.contains(row) ? colors().step : QVariant();
    default: return {};
    }
}

} // namespace vuescope
