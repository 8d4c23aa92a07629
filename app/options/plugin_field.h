#pragma once

#include "app/document/workspace.h"

#include <QWidget>

namespace vuescope {

/// Chooses the file with the user's own `modules` and `directives`, and shows which is in use.
class PluginField : public QWidget {
    Q_OBJECT

public:
    explicit PluginField(Workspace &workspace);

private:
    void choose();
    void showChoice();

    Workspace &m_workspace;
    QAction *m_choose;
    QAction *m_remove;
};

} // namespace vuescope
