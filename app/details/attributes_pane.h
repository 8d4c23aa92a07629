#pragma once

#include "app/inspection/pane.h"
#include "parser/inspect/field_rows.h"

namespace vuescope {

class ProseLabel;
class RowTable;

/// The selected node: its attributes in the fields that hold them with what each became, and below that its other
/// fields.
class AttributesPane : public Pane {
    Q_OBJECT

public:
    explicit AttributesPane(Inspection &inspection);

private:
    void refresh() override;
    void showHolders(std::span<const AttributeHolder> holders);
    void markChangesOfStep();
    void linkToSource(RowTable *table, const std::function<Span(size_t)> &spanOf);
    QVariant attributeCell(size_t row, int column, int role) const;
    QVariant fieldCell(size_t row, int column, int role) const;

    /// Keeps the node alive for as long as its rows are shown.
    ViewPtr m_view;
    NodeId m_node = NodeId::None;
    std::span<const AttributeHolder> m_holders;
    std::vector<AttributeFate> m_fates;
    std::vector<FieldRow> m_fields;
    /// The rows that the step on show has just changed.
    QSet<size_t> m_changedFates;
    QSet<size_t> m_changedFields;

    ProseLabel *m_heading;
    RowTable *m_attributeTable;
    RowTable *m_fieldTable;
};

} // namespace vuescope
