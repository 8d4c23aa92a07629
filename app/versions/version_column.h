#pragma once

#include "app/document/workspace.h"
#include "app/inspection/inspection.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace vuescope {

class PreviewPane;
class RenderPane;

/// What one version of Vue makes of the document: its tree, its render function or its vnodes, above its problems.
class VersionColumn : public QWidget {
    Q_OBJECT

public:
    VersionColumn(const char *name, Inspection &inspection, Workspace &workspace);

    /// In the order of the pages.
    enum class Page : uint8_t { Tree, Code, Preview };
    void showPage(Page page);

private:
    void showHeading();

    Inspection &m_inspection;
    QLabel *m_heading;
    QStackedWidget *m_pages;
    RenderPane *m_render;
    PreviewPane *m_preview;
};

} // namespace vuescope
