#pragma once

#include "app/inspection/inspection.h"
#include "app/project/project.h"

class QMenu;

namespace vuescope {

/// Opening, saving, exporting and closing, with the questions that they raise.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(QWidget *window, Workspace &workspace, Inspection &inspection, Project &project);

    /// `renderCode` gives the text to export as code.
    void fillFileMenu(QMenu *menu, const std::function<QString()> &renderCode);
    void fillExamplesMenu(QMenu *menu);

    /// Opens a file or a folder, or says why it cannot.
    bool open(const QString &path);
    /// Writes the document to its own file, whatever that holds now.
    bool overwrite(Document &document) { return write(document, document.path()); }
    void close(Document *document);
    /// Asks about each document with unsaved edits. False if the user wants to go on working.
    bool confirmQuit();

private:
    bool save(Document &document);
    bool saveAs(Document &document);
    bool write(Document &document, const QString &path);
    bool confirmClose(Document &document);
    void chooseFiles();
    void goToFile();
    void exportText(const QString &text, const QString &suffix);
    void fillRecentMenu(QMenu *menu);
    QString startFolder() const;

    QWidget *m_window;
    Workspace &m_workspace;
    Inspection &m_inspection;
    Project &m_project;
};

} // namespace vuescope
