#pragma once

#include "app/document/workspace.h"
#include "app/inspection/pane.h"
#include "app/jobs/job.h"

class QSplitter;

namespace vuescope {

class Banner;
class CodeView;
class SampleEditor;
struct Rendering;

/// What the render function makes of sample data. It runs the template's code, and only while it is on screen.
class PreviewPane : public Pane {
    Q_OBJECT

public:
    PreviewPane(Inspection &inspection, Workspace &workspace);
    Q_DISABLE_COPY_MOVE(PreviewPane)
    ~PreviewPane() override;

    /// Whether no further rendering is on its way.
    bool isSettled() const { return !m_rendering.isBusy(); }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh() override;
    void withdraw() override;
    void link();
    void present(const Rendering &rendering, const QString &dataProblem);

    Workspace &m_workspace;
    Inspection m_vnodes{Inspection::Side::Rendered};
    Banner *m_banner;
    QSplitter *m_splitter;
    CodeView *m_html;
    SampleEditor *m_sample;
    Job m_rendering;
};

} // namespace vuescope
