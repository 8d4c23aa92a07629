#include "app/preview/preview_pane.h"

#include "app/details/json_pane.h"
#include "app/find/find_bar.h"
#include "app/inspection/linked_inspections.h"
#include "app/preview/sample_editor.h"
#include "app/tree/tree_view.h"
#include "app/widgets/banner.h"
#include "app/widgets/code_view.h"
#include "app/widgets/parts.h"
#include "parser/run/previewer.h"

#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace vuescope {

PreviewPane::PreviewPane(Inspection &inspection, Workspace &workspace)
    : Pane(inspection), m_workspace(workspace), m_banner(new Banner("previewBanner")), m_splitter(new QSplitter),
      m_html(new CodeView("previewHtml", tr("The HTML that the vnodes give"))),
      m_sample(new SampleEditor(inspection, workspace.preferences()))
{
    auto *const tree = new TreeView(m_vnodes);
    auto *const fields = new JsonPane(m_vnodes);
    auto *const tabs = new QTabWidget;
    tree->setObjectName("vnodes");
    tree->setAccessibleName(tr("Vnodes"));
    fields->findChild<CodeView *>()->setObjectName("vnodeJson");
    m_html->setColoured(false);
    tabs->setObjectName("previewTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(m_html, "HTML");
    tabs->addTab(fields, tr("Vnode"));
    tabs->addTab(m_sample, tr("Data"));
    m_splitter->addWidget(tree);
    m_splitter->addWidget(tabs);
    m_splitter->setSizes({5500, 4500});
    QVBoxLayout *const column = makeColumn(this);
    column->addWidget(m_banner);
    column->addWidget(m_splitter, 1);
    column->addWidget(FindBar::serving({m_html}));
    setFocusProxy(tree);

    connect(tabs, &QTabWidget::currentChanged, fields,
            [tabs, fields] { fields->setOnScreen(tabs->currentWidget() == fields); });
    connect(&workspace.preferences(), &Preferences::sampleDataChanged, this, &PreviewPane::invalidate);
    connect(&m_rendering, &Job::failed, this,
            [this](const QString &reason) { present({}, tr("This cannot be rendered: %1.").arg(reason)); });
    // Greyed out, old vnodes cannot be taken for those of the text as it is now.
    connect(&m_vnodes, &Inspection::laggingChanged, tree, [this, tree](bool lagging) {
        tree->setEnabled(!lagging);
        m_html->setEnabled(!lagging);
    });
    refreshOn(&Inspection::resultChanged);
    link();
}

// The views refer to a member, which would otherwise go first.
PreviewPane::~PreviewPane()
{
    inspection().disconnect(this);
    delete m_splitter;
}

void PreviewPane::link()
{
    linkInspections(inspection(), m_vnodes, this);
    const auto followDocument = [this] {
        m_rendering.cancel();
        m_vnodes.setDocument(inspection().document());
        m_html->setText({});
        m_banner->hide();
    };
    connect(&inspection(), &Inspection::documentChanged, this, followDocument);
    followDocument();
}

void PreviewPane::resizeEvent(QResizeEvent * /*event*/)
{
    m_splitter->setOrientation(width() > height() * 5 / 4 ? Qt::Horizontal : Qt::Vertical);
}

void PreviewPane::withdraw()
{
    m_rendering.cancel();
    inspection().setRuntimeDiagnostics({});
    invalidate();
}

void PreviewPane::refresh()
{
    const ViewPtr result = inspection().result();
    if (result == nullptr) {
        m_rendering.cancel();
        m_sample->present({});
        present({}, {});
        return;
    }
    m_rendering.start([this, result, file = inspection().file(), index = inspection().templateIndex(),
                       own = m_sample->usersData(), previewer = m_workspace.previewer()](Job::Run &run) {
        const QString problem = own ? problemWithSampleData(*own) : QString();
        const Rendering rendering =
            problem.isEmpty() ? previewer->render(*file, index, own, &run.cancelled()) : Rendering();
        return [this, result, rendering, problem] {
            // A later edit brings another result, and with it another call.
            if (inspection().result() == result && inspection().document()->isAnalysisCurrent()) {
                m_sample->present(rendering.inferredData);
                present(rendering, problem);
            }
        };
    });
}

void PreviewPane::present(const Rendering &rendering, const QString &dataProblem)
{
    const auto error = std::ranges::find(rendering.diagnostics, Severity::Error, &Diagnostic::severity);
    const QString reason = !dataProblem.isEmpty()                 ? dataProblem
                           : error != rendering.diagnostics.end() ? error->advice()
                           : inspection().result() == nullptr
                               ? inspection().emptyReason()
                               : tr("The template does not compile, so there is nothing to run.");
    m_vnodes.showRendering(rendering.vnodes, reason);
    m_html->setText(rendering.html);
    inspection().setRuntimeDiagnostics(rendering.diagnostics);
    if (rendering.diagnostics.empty()) {
        m_banner->hide();
        return;
    }
    const Diagnostic &first = error != rendering.diagnostics.end() ? *error : rendering.diagnostics.front();
    m_banner->present(Banner::Tone::Warning,
                      rendering.vnodes != nullptr ? tr("Vue warns %n time(s) on this data.", nullptr,
                                                       static_cast<int>(rendering.diagnostics.size()))
                                                  : first.message(),
                      {{tr("Show Where"), [this, range = first.range] { inspection().reveal(range); }}});
}

} // namespace vuescope
