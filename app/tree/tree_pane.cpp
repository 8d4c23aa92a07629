#include "app/tree/tree_pane.h"

#include "app/tree/tree_view.h"
#include "app/widgets/banner.h"
#include "app/widgets/edit_handlers.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "parser/describe/json_writer.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace vuescope {

TreePane::TreePane(Inspection &inspection)
    : m_inspection(inspection), m_view(new TreeView(inspection)),
      m_picker(makeChoice("templatePicker", tr("Template in this page"), {})), m_query(new QueryField("treeQuery")),
      m_matchCount(makePlainLabel()), m_pinBanner(new Banner("pinBanner")),
      m_pin(makeAction(this, "pin", tr("&Pin for Comparison"), {QKeySequence("Ctrl+K")}))
{
    m_matchCount->setObjectName("matchCount");
    m_pin->setCheckable(true);
    m_picker->hide();
    m_query->addControl(m_matchCount);
    makeCommands();
    QVBoxLayout *const column = makeColumn(this);
    column->addWidget(m_picker);
    column->addWidget(m_query);
    column->addWidget(m_pinBanner);
    column->addWidget(m_view, 1);
    setFocusProxy(m_view);

    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { popUpMenu(m_commands, m_view->viewport()->mapToGlobal(point), this); });
    connect(m_view, &TreeView::rowsReplaced, this, &TreePane::updateStatus);
    connect(m_pin, &QAction::triggered, &inspection, &Inspection::setPinned);
    connect(m_query, &QueryField::edited, this, [this] { m_inspection.setQuery(m_query->query()); });
    connect(m_query, &QueryField::submitted, this, [this] { selectMatch(true); });
    setEditHandler(this, EditCommand::Find, [this] { m_query->focusAndSelect(); });
    setEditHandler(this, EditCommand::FindNext, [this] { selectMatch(true); });
    setEditHandler(this, EditCommand::FindPrevious, [this] { selectMatch(false); });
    connect(&inspection, &Inspection::analysisChanged, this, &TreePane::updatePicker);
    connect(&inspection, &Inspection::selectionChanged, this, [this] {
        for (QAction *const command : std::as_const(m_nodeCommands)) {
            command->setEnabled(m_inspection.selection().node() != nullptr);
        }
    });
    connect(m_picker, &QComboBox::activated, this, [this](int index) {
        m_inspection.showStep(std::nullopt);
        const Template &source = m_inspection.file()->templates[static_cast<size_t>(index)].analysis->source;
        m_inspection.reveal(source.toFile({0, 0}), false);
    });
}

void TreePane::addCopyCommand(const char *name, const QString &text,
                              const std::function<QString(const Analysis &, const Node &)> &content)
{
    m_nodeCommands << makeAction(this, name, text, {}, [this, content] {
        QApplication::clipboard()->setText(content(*m_inspection.analysis(), *m_inspection.selection().node()));
    });
}

void TreePane::makeCommands()
{
    addCopyCommand("copy-path", tr("Copy &Path"),
                   [this](const Analysis &, const Node &) { return accessPath(m_inspection.selection().path); });
    addCopyCommand("copy-range", tr("Copy &Range"), [](const Analysis &analysis, const Node &node) {
        const Range range = analysis.source.toFile(node.span);
        return QStringLiteral("[%1, %2]").arg(range.start).arg(range.end);
    });
    addCopyCommand("copy-source", tr("Copy &Source"), [](const Analysis &analysis, const Node &node) {
        const Range range = analysis.source.toFile(node.span);
        return analysis.source.file().mid(range.start, range.length());
    });
    setEditHandler(m_view, EditCommand::Copy, [copySource = m_nodeCommands.back()] { copySource->trigger(); });
    addCopyCommand("copy-json", tr("Copy &JSON"),
                   [](const Analysis &analysis, const Node &node) { return nodeAsJson(&node, analysis.source); });
    m_nodeCommands << makeAction(this, "step-to-node", tr("&Go to the Step That Created It"), {}, [this] {
        Q_EMIT m_inspection.creationStepRequested(m_inspection.selection().node()->id);
    });

    QAction *const expand = makeAction(this, "expand", tr("&Expand All"), {}, [this] { m_view->expandEverything(); });
    QAction *const collapse =
        makeAction(this, "collapse", tr("&Collapse All"), {}, [this] { m_view->collapseEverything(); });
    QAction *const isolate = makeAction(this, "isolate", tr("Collapse All &but the Selection"), {},
                                        [this] { m_view->collapseAllButSelection(); });
    for (QAction *const action : {expand, collapse, isolate, m_pin}) {
        m_query->addControl(makeButton(action));
    }
    QAction *const filter = makeAction(this, "filter-tree", tr("&Find Nodes"), {QKeySequence("Ctrl+Shift+E")}, [this] {
        bringToFront(this);
        m_query->focusAndSelect();
    });
    m_commands = m_nodeCommands + QList<QAction *>{nullptr, expand, collapse, isolate, nullptr, filter, m_pin};
}

void TreePane::updatePicker()
{
    const FileAnalysisPtr &file = m_inspection.file();
    const int count = file != nullptr && file->kind == FileKind::Page ? static_cast<int>(file->templates.size()) : 0;
    while (m_picker->count() != count) {
        m_picker->count() > count ? m_picker->removeItem(m_picker->count() - 1) : m_picker->addItem(QString());
    }
    for (int index = 0; index < count; ++index) {
        m_picker->setItemText(index, tr("Template %1 of %2: %3")
                                         .arg(index + 1)
                                         .arg(count)
                                         .arg(file->templates[static_cast<size_t>(index)].analysis->source.selector()));
    }
    m_picker->setCurrentIndex(static_cast<int>(m_inspection.templateIndex()));
    m_picker->setVisible(count > 0);
}

void TreePane::updateStatus()
{
    const std::vector<const Node *> *const matches = m_inspection.matches();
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
    const std::vector<const Node *> *const matches = m_inspection.matches();
    if (matches == nullptr || matches->empty()) {
        return;
    }
    const Selection &selection = m_inspection.selection();
    const int after =
        selection.node() != nullptr && selection.cause != Selection::Cause::Edit ? selection.node()->span.start : -1;
    const auto next = std::ranges::upper_bound(*matches, forwards ? after : after - 1, {},
                                               [](const Node *node) { return node->span.start; });
    const size_t index = static_cast<size_t>(next - matches->begin()) + (forwards ? 0 : matches->size() - 1);
    m_inspection.reveal(matchRange(*m_inspection.analysis(), *(*matches)[index % matches->size()]), false);
}

} // namespace vuescope
