#include "app/details/attributes_pane.h"

#include "app/find/find_bar.h"
#include "app/inspection/source_link.h"
#include "app/widgets/actions.h"
#include "app/widgets/colors.h"
#include "app/widgets/parts.h"
#include "app/widgets/prose.h"
#include "app/widgets/row_table.h"
#include "parser/file_analysis.h"
#include "parser/text/sentence.h"

#include <QApplication>
#include <QClipboard>
#include <QSplitter>

namespace vuescope {
namespace {

enum AttributeColumn : uint8_t { NameColumn, ValueColumn, BecameColumn, FirstHolderColumn };

QStringList attributeHeaders(std::span<const AttributeHolder> holders)
{
    QStringList headers{AttributesPane::tr("Attribute"), AttributesPane::tr("Value"), AttributesPane::tr("Became")};
    for (const AttributeHolder &holder : holders) {
        // `attrsList` is too wide for a tick. Its one telling word will do.
        const QString name = toQString(holder.name);
        const QString word = name.startsWith(u"raw") ? "raw" : QString(name).remove("attrs").toLower();
        headers << (holders.size() > 1 ? word : name) + u'\t' + name;
    }
    return headers;
}

QString textOf(const AttributeFate &fate, int column)
{
    switch (column) {
    case NameColumn: return excerpt(viewOf(fate.name), 200);
    case ValueColumn: return excerpt(viewOf(fate.value), 200);
    default: return fate.became.join(", ");
    }
}

QVariant holderCell(const AttributeHolder &holder, bool holds, int role)
{
    const bool wasTaken = !holds && holder.isConsumed;
    switch (role) {
    case Qt::DisplayRole: return wasTaken ? AttributesPane::tr("taken") : holds ? "✓" : "–";
    case Qt::ToolTipRole:
        return wasTaken
                   ? AttributesPane::tr("The parser has taken this attribute out of %1 to process it.").arg(holder.name)
                   : QVariant();
    case Qt::ForegroundRole: return holds ? QVariant() : colors().faint;
    case Qt::TextAlignmentRole: return Qt::AlignCenter;
    default: return {};
    }
}

} // namespace

AttributesPane::AttributesPane(Inspection &inspection)
    : Pane(inspection), m_heading(new ProseLabel("nodeHeading", 1)),
      m_attributeTable(new RowTable("attributes", tr("Attributes"), attributeHeaders(m_holders),
                                    std::bind_front(&AttributesPane::attributeCell, this))),
      m_fieldTable(new RowTable("fields", tr("Other fields"), {tr("Field"), tr("Value")},
                                std::bind_front(&AttributesPane::fieldCell, this)))
{

    m_heading->setContentsMargins(6, 3, 6, 3);
    showHolders(dialectFor({}).attributeHolders());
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
    linkRowsToSource(table, inspection(), [this, spanOf](size_t row) { return m_view->source.toFile(spanOf(row)); });
    const auto copier = [table](int column) {
        return [table, column] {
            const QModelIndex cell = table->currentIndex().siblingAtColumn(column);
            QApplication::clipboard()->setText(cell.data(Qt::EditRole).isValid() ? cell.data(Qt::EditRole).toString()
                                                                                 : cell.data().toString());
        };
    };
    const QList<QAction *> commands{makeAction(this, ActionId::CopyName, tr("Copy &Name"), copier(0)),
                                    makeAction(this, ActionId::CopyValue, tr("Copy &Value"), copier(1)),
                                    makeAction(this, ActionId::GoToSource, tr("&Go to the Source"), [table] {
                                        Q_EMIT table->rowActivated(static_cast<size_t>(table->currentIndex().row()));
                                    })};
    offerMenu(table, [table, commands] {
        std::ranges::for_each(commands, [&](QAction *each) { each->setEnabled(table->currentIndex().isValid()); });
        return QList(commands);
    });
    connect(table, &RowTable::rowChosen, this,
            [this, spanOf](size_t row) { inspection().select(m_node, spanOf(row)); });
}

void AttributesPane::showHolders(std::span<const AttributeHolder> holders)
{
    if (holders.data() == m_holders.data()) {
        return;
    }
    // No column may ask for a holder while they change.
    m_attributeTable->rows().setHeaders(attributeHeaders({}));
    m_holders = holders;
    m_attributeTable->rows().setHeaders(attributeHeaders(holders));
    m_attributeTable->setColumnWidths({12, 0, 0, holders.size() > 1 ? 6 : -1, -1, -1});
}

void AttributesPane::refresh()
{
    const Selection &selection = inspection().selection();
    const bool hasNode = !selection.isEmpty();
    if (inspection().view() != m_view || selection.node() != m_node || !hasNode) {
        m_view = inspection().view();
        m_node = selection.node();
        showHolders(m_view != nullptr ? m_view->dialect().attributeHolders() : m_holders);
        std::vector<AttributeFate> fates = hasNode ? m_view->attributesOf(m_node) : std::vector<AttributeFate>();
        std::vector<FieldRow> fields = hasNode ? fieldRows(*m_view, m_node) : std::vector<FieldRow>();
        m_attributeTable->rows().replace(fates.size(), [&] { m_fates = std::move(fates); });
        m_fieldTable->rows().replace(fields.size(), [&] { m_fields = std::move(fields); });
        m_fieldTable->setCurrentRow(-1);
        markChangesOfStep();
    }
    m_attributeTable->setCurrentRow(selection.attribute ? static_cast<int>(selection.attribute->index) : -1);
    m_attributeTable->setEmptyText(hasNode ? tr("This node has no attributes.")
                                           : tr("Put the caret in a template, or select a row of the tree."));
    m_heading->setText(hasNode ? m_view->shortNameOf(m_node) + "   " + m_view->remarkOn(m_node) : QString());
}

void AttributesPane::markChangesOfStep()
{
    m_changedFates.clear();
    m_changedFields.clear();
    const std::optional<StepStop> &stop = inspection().step();
    if (!stop || stop->before == nullptr || m_node != stop->step().node) {
        return;
    }
    const View &before = *stop->before;
    const bool existed = indexOf(m_node) < before.nodeCount() && !pathTo(before, m_node).empty();
    const std::vector<AttributeFate> oldFates = existed ? before.attributesOf(m_node) : std::vector<AttributeFate>();
    for (size_t row = 0; row < m_fates.size(); ++row) {
        if (row >= oldFates.size() || oldFates[row] != m_fates[row]) {
            m_changedFates.insert(row);
        }
    }
    QHash<QString, QString> oldValues;
    for (const FieldRow &field : existed ? fieldRows(before, m_node) : std::vector<FieldRow>()) {
        oldValues.insert(field.name, field.value);
    }
    for (size_t row = m_fields.size(); row-- > 0;) {
        if (oldValues.value(m_fields[row].name) != m_fields[row].value) {
            m_changedFields.insert(row);
        }
    }
    // What an attribute has just become is the last of the rows that come from it.
    const auto caused = std::ranges::find(m_fields.rbegin(), m_fields.rend(), stop->step().span, &FieldRow::origin);
    if (existed && caused != m_fields.rend()) {
        m_fieldTable->scrollTo(m_fieldTable->rows().index(static_cast<int>(m_fields.rend() - caused) - 1, 0));
    }
}

QVariant AttributesPane::attributeCell(size_t row, int column, int role) const
{
    const AttributeFate &fate = m_fates[row];
    if (role == Qt::BackgroundRole) {
        return m_changedFates.contains(row) ? colors().step : QVariant();
    }
    if (column >= FirstHolderColumn) {
        const auto holder = static_cast<size_t>(column - FirstHolderColumn);
        return holderCell(m_holders[holder], (fate.holders & (1U << holder)) != 0, role);
    }
    switch (role) {
    case Qt::DisplayRole: return textOf(fate, column);
    case Qt::EditRole: return column == ValueColumn ? fate.value : fate.name;
    case Qt::ToolTipRole: return column == ValueColumn ? fate.value : QVariant();
    case Qt::ForegroundRole: return column == BecameColumn ? colors().directive : QVariant();
    default: return {};
    }
}

QVariant AttributesPane::fieldCell(size_t row, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole: return column == 0 ? m_fields[row].name : m_fields[row].value;
    case RowModel::proseRole: return column == 1 && m_fields[row].marksStrings;
    case Qt::ForegroundRole: return column == 0 ? colors().attribute : QVariant();
    case Qt::BackgroundRole: return m_changedFields.contains(row) ? colors().step : QVariant();
    default: return {};
    }
}

} // namespace vuescope
