#include "app/versions/version_column.h"

#include "app/preview/preview_pane.h"
#include "app/problems/problems_pane.h"
#include "app/render/render_pane.h"
#include "app/tree/stage_choice.h"
#include "app/tree/tree_view.h"
#include "app/widgets/code_view.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "app/widgets/row_table.h"

#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>

namespace vuescope {

VersionColumn::VersionColumn(const char *name, Inspection &inspection, Workspace &workspace)
    : m_inspection(inspection), m_heading(makePlainLabel()), m_pages(new QStackedWidget),
      m_render(new RenderPane(inspection)), m_preview(new PreviewPane(inspection, workspace))
{
    setObjectName(name);
    auto *const tree = new TreeView(inspection);
    auto *const stage = new StageChoice(inspection, workspace);
    auto *const problems = new ProblemsPane(inspection);
    problems->setCompact();
    problems->setOnScreen(true);

    m_pages->addWidget(tree);
    m_pages->addWidget(m_render);
    m_pages->addWidget(m_preview);

    QFont bold = font();
    bold.setBold(true);
    m_heading->setFont(bold);
    m_heading->setObjectName("heading");
    // The rows of both columns start level, though only one has the choice.
    m_heading->setMinimumHeight(stage->sizeHint().height());

    auto *const splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_pages);
    splitter->addWidget(problems);
    splitter->setSizes({8500, 1500});
    QVBoxLayout *const column = makeColumn(this);
    column->addLayout(makeRow({m_heading, nullptr, stage}));
    column->addWidget(splitter, 1);

    // The docks have parts of the same names.
    for (QWidget *const part : std::initializer_list<QWidget *>{
             tree, stage, m_heading, m_render->findChild<CodeView *>(), problems->findChild<RowTable *>(),
             m_preview->findChild<TreeView *>(), m_preview->findChild<CodeView *>("previewHtml")}) {
        part->setObjectName(objectName() + u'-' + part->objectName());
    }
    connect(&inspection, &Inspection::diagnosticsChanged, this, &VersionColumn::showHeading);
}

void VersionColumn::showPage(Page page)
{
    m_pages->setCurrentIndex(static_cast<int>(page));
    m_render->setOnScreen(page == Page::Code);
    m_preview->setOnScreen(page == Page::Preview);
}

void VersionColumn::showHeading()
{
    const FileAnalysisPtr &file = m_inspection.file();
    const QString version = file != nullptr ? "Vue " + versionName(file->settings.options.version) : QString();
    const size_t count = m_inspection.diagnostics().size();
    m_heading->setText(count == 0 ? version : tr("%1 · Problems (%2)").arg(version).arg(count));
}

} // namespace vuescope
