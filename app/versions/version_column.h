#pragma once

#include "app/document/workspace.h"
#include "app/inspection/inspection.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace vuescope {

class RenderPane;

/// What one version of Vue makes of the document: its tree or its render function, above its problems.
class VersionColumn : public QWidget {
    Q_OBJECT

public:
    VersionColumn(const char *name, Inspection &inspection, Workspace &workspace);

    void setShowsCode(bool showsCode);

private:
    void showHeading();

    Inspection &m_inspection;
    QLabel *m_heading;
    QStackedWidget *m_pages;
    RenderPane *m_render;
};

} // namespace vuescope
