#include "app/tree/tree_pane.h"

#include "app/tree/stage_choice.h"
#include "app/tree/tree_view.h"
#include "app/widgets/banner.h"
#include "app/widgets/edit_handlers.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "parser/view/json_writer.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace vuescope {

TreePane::TreePane(Inspection &inspection, Workspace &workspace)
    : m_inspection(inspection), m_view(new TreeView(inspection)),
      m_picker(makeChoice("templatePicker", tr("Template in this file"), {})), m_query(new QueryField("treeQuery")),
      m_matchCount(makePlainLabel()), m_pinBanner(new Banner("pinBanner")),
      m_pin(makeAction(this, ActionId::Pin, tr("&Pin for Comparison")))
{
    m_matchCount->setObjectName("matchCount");
    m_pin->setCheckable(true);
    m_picker->hide();
    m_query->addControl(m_matchCount);
    m_query->addControl(new StageChoice(inspection, workspace));
    makeCommands();
    QVBoxLayout *const column = makeColumn(this);
    column->addWidget(m_picker);
    column->addWidget(m_query);
    column->addWidget(m_pinBanner);
    column->addWidget(m_view, 1);
    setFocusProxy(m_view);

    offerMenu(m_view, [this] { return m_commands; });
    connect(m_view, &TreeView::rowsReplaced, this, &TreePane::updateStatus);
    // A closed view replaces no rows, but the pin is in the tool bar too.
    connect(&inspection, &Inspection::analysisChanged, this, [this] {
        if (!m_view->isVisible()) {
            updateStatus();
        }
    });
    connect(m_pin, &QAction::triggered, &inspection, &Inspection::setPinned);
    connect(m_query, &QueryField::edited, this, [this] { m_inspection.setQuery(m_query->query()); });
    connect(m_query, &QueryField::submitted, this, [this] { selectMatch(true); });
    setEditHandler(this, EditCommand::Find, [this] { m_query->focusAndSelect(); });
    setEditHandler(this, EditCommand::FindNext, [this] { selectMatch(true); });
    setEditHandler(this, EditCommand::FindPrevious, [this] { selectMatch(false); });
    connect(&inspection, &Inspection::analysisChanged, this, &TreePane::updatePicker);
    connect(&inspection, &Inspection::selectionChanged, this, [this] {
        for (QAction *const command : std::as_const(m_nodeCommands)) {
            command->setEnabled(!m_inspection.selection().isEmpty());
        }
    });
    connect(m_picker, &QComboBox::activated, this, [this](int index) {
        m_inspection.showStep(std::nullopt);
        const FileAnalysis &file = *m_inspection.file();
        const auto row = static_cast<size_t>(index);
        const size_t readable = file.templates.size();
        m_inspection.reveal(row < readable ? file.templates[row].view->source.toFile({0, 0})
                                           : file.unreadable[row - readable].range,
                            false);
        updatePicker();
    });
}

void TreePane::addCopyCommand(ActionId id, const QString &text,
                              const std::function<QString(const ViewState &, NodeId)> &content)
{
    m_nodeCommands << makeAction(this, id, text, [this, content] {
        QApplication::clipboard()->setText(content(m_inspection.shown(), m_inspection.selection().innermost()));
    });
}

void TreePane::makeCommands()
{
    // Vue's tree ends at the node: it keeps expressions as text.
    addCopyCommand(ActionId::CopyPath, tr("Copy &Path"),
                   [](const ViewState &state, NodeId) { return accessPath(state.selection().path); });
    addCopyCommand(ActionId::CopyRange, tr("Copy &Range"), [](const ViewState &state, NodeId node) {
        const Range range = state.rangeOf(node);
        return QStringLiteral("[%1, %2]").arg(range.start).arg(range.end);
    });
    addCopyCommand(ActionId::CopySource, tr("Copy &Source"), [](const ViewState &state, NodeId node) {
        return toQString(textIn(state.view()->source.file(), state.rangeOf(node)));
    });
    setEditHandler(m_view, EditCommand::Copy, [copySource = m_nodeCommands.back()] { copySource->trigger(); });
    addCopyCommand(ActionId::CopyJson, tr("Copy &JSON"),
                   [](const ViewState &state, NodeId node) { return nodeAsJson(state.treeOf(node), node); });
    m_nodeCommands << makeAction(this, ActionId::StepToNode, tr("&Go to the Step That Created It"), [this] {
        Q_EMIT m_inspection.creationStepRequested(m_inspection.selection().node());
    });

    QAction *const expand =
        makeAction(this, ActionId::Expand, tr("&Expand All"), [this] { m_view->expandEverything(); });
    QAction *const collapse =
        makeAction(this, ActionId::Collapse, tr("&Collapse All"), [this] { m_view->collapseEverything(); });
    QAction *const isolate = makeAction(this, ActionId::Isolate, tr("Collapse All &but the Selection"),
                                        [this] { m_view->collapseAllButSelection(); });
    for (QAction *const action : {expand, collapse, isolate, m_pin}) {
        m_query->addControl(makeButton(action));
    }
    QAction *const filter = makeAction(this, ActionId::FilterTree, tr("&Find Nodes"), [this] {
        bringToFront(this);
        m_query->focusAndSelect();
    });
    m_commands = m_nodeCommands + QList<QAction *>{nullptr, expand, collapse, isolate, nullptr, filter, m_pin};
}

void TreePane::updatePicker()
{
    const FileAnalysisPtr &file = m_inspection.file();
    QStringList names;
    if (file != nullptr) {
        for (const AnalyzedTemplate &entry : file->templates) {
            names << entry.view->source.selector();
        }
        for (const UnreadableTemplate &entry : file->unreadable) {
            names << tr("%1 (unreadable: it is computed)").arg(entry.selector);
        }
    }
    const int count = names == QStringList{QString()} ? 0 : static_cast<int>(names.size());
    while (m_picker->count() != count) {
        m_picker->count() > count ? m_picker->removeItem(m_picker->count() - 1) : m_picker->addItem(QString());
    }
    for (int index = 0; index < count; ++index) {
        m_picker->setItemText(index, tr("Template %1 of %2: %3")
                                         .arg(index + 1)
                                         .arg(count)
                                         .arg(names[index].isEmpty() ? "<template>" : names[index]));
    }
    m_picker->setCurrentIndex(static_cast<int>(m_inspection.templateIndex()));
    m_picker->setVisible(count > 0);
}

void TreePane::updateStatus()
{
    const std::vector<NodeId> *const matches = m_inspection.shown().matches();
    m_matchCount->setText(matches != nullptr ? tr("%n match(es)", nullptr, static_cast<int>(matches->size()))
                                             : QString());
    m_pin->setEnabled(m_inspection.result() != nullptr || m_pin->isChecked());
    m_pin->setChecked(m_inspection.document() != nullptr && m_inspection.document()->pin != nullptr);

    const TreeDiff *const diff = m_view->treeModel().rows().diff();
    if (diff == nullptr) {
        m_pinBanner->hide();
        return;
    }
    const auto [added, removed, changed] = diff->totals();
    m_pinBanner->present(
        Banner::Tone::Note,
        added + removed + changed == 0
            ? tr("Pinned. The tree is the same so far: edit, or switch an option.")
            : tr("Against the pin: %1 added, %2 removed, %3 changed.").arg(added).arg(removed).arg(changed));
}

void TreePane::selectMatch(bool forwards)
{
    const std::vector<NodeId> *const matches = m_inspection.shown().matches();
    if (matches == nullptr || matches->empty()) {
        return;
    }
    const Selection &selection = m_inspection.selection();
    const auto startOf = [this](NodeId node) { return m_inspection.view()->shapeOf(node).span.start; };
    const int after =
        !selection.isEmpty() && selection.cause != Selection::Cause::Edit ? startOf(selection.node()) : -1;
    const auto next = std::ranges::upper_bound(*matches, forwards ? after : after - 1, {}, startOf);
    const size_t index = static_cast<size_t>(next - matches->begin()) + (forwards ? 0 : matches->size() - 1);
    m_inspection.reveal(matchRange(*m_inspection.view(), (*matches)[index % matches->size()]), false);
}

} // namespace vuescope
