#pragma once

#include "app/files/translations.h"
#include "app/widgets/color_scheme.h"
#include "app/window/main_window.h"

namespace vuescope {

/// The running program: a workspace, and a window on it in the chosen theme and language.
class Shell : public QObject {
public:
    /// Shows the window with what was open last time and `paths`, or with an example if that is nothing.
    explicit Shell(const QStringList &paths);

    Workspace &workspace() { return m_workspace; }
    MainWindow &window() { return *m_window; }

private:
    void makeWindow();
    void replaceWindow();

    Translations m_translations;
    ColorScheme m_colorScheme;
    Workspace m_workspace;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace vuescope
