#include "app/details/json_pane.h"

#include "app/find/find_bar.h"
#include "app/widgets/code_view.h"
#include "app/widgets/parts.h"
#include "parser/view/json_writer.h"

namespace vuescope {

JsonPane::JsonPane(Inspection &inspection) : Pane(inspection), m_view(new CodeView("json", tr("Selected node as JSON")))
{
    m_view->setEmptyText(tr("Put the caret in a template, or select a row of the tree."));
    QVBoxLayout *const column = makeColumn(this);
    column->addWidget(m_view, 1);
    column->addWidget(FindBar::serving({m_view}));
    setFocusProxy(m_view);
    refreshOn(&Inspection::selectionChanged);
}

void JsonPane::refresh()
{
    // More than anybody scrolls through. Copy JSON and the export have no such limit.
    constexpr int mostNodes = 300;
    const NodeId node = inspection().selection().innermost();
    m_view->setText(node != NodeId::None ? nodeAsJson(inspection().shown().treeOf(node), node, mostNodes) : QString());
    if (inspection().selection().cause != Selection::Cause::Edit) {
        m_view->scrollTo(0);
    }
}

} // namespace vuescope
