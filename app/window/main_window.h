#pragma once

#include "app/document/workspace.h"
#include "app/project/project.h"
#include "app/stepper/stepper.h"

#include <QMainWindow>

namespace vuescope {

class Docks;
class EditCommands;
class EditorTabs;
class FileCommands;
class GoCommands;
class Layouts;
class SideBySide;
class TypingCommands;

/// Puts the editor, the panes and the menus together. It holds no work of the user's: that is in the workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Workspace &workspace);
    Q_DISABLE_COPY_MOVE(MainWindow)
    ~MainWindow() override;

    /// Opens a file or a folder, or says why it cannot.
    bool open(const QString &path);
    Inspection &inspection() { return m_inspection; }
    void rememberLayout();

    /// What the user is in the middle of, which a window in another language takes over.
    struct Activity {
        std::optional<size_t> step;
        bool comparesVersions = false;
    };

    Activity activity() const;
    void resume(Activity activity);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void makeMenus(EditCommands &editing, const TypingCommands &typing, const GoCommands &going);
    void makeToolBar();
    void restoreLayout();
    void followDocument();
    void followFolder();
    void addToEditorMenu(QMenu *menu);

    Workspace &m_workspace;
    Inspection m_inspection;
    Project m_project;
    Stepper m_stepper;
    Docks *m_docks;
    SideBySide *m_sideBySide;
    Layouts *m_layouts;
    Actions m_actions;
    EditorTabs *m_tabs;
    FileCommands *m_files;
    QMetaObject::Connection m_titleTracking;
};

} // namespace vuescope
