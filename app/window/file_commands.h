#pragma once

#include "app/document/workspace.h"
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
    /// Like overwrite, but asks first if another program has changed the file.
    bool save(Document &document);
    void close(Document *document);
    bool confirmQuit() { return confirmClose(m_workspace.documents()); }

    /// Asks where to, and proposes a name that ends in `suffix`.
    void exportText(const QString &text, const QString &suffix);

Q_SIGNALS:
    void notice(const QString &text);

private:
    void exportAs(const QString &text, const QString &proposed);
    QString freeName() const;
    bool saveAs(Document &document);
    bool write(Document &document, const QString &path);
    /// Asks about each of the documents that has unsaved edits. False if the user wants to go on working.
    bool confirmClose(QList<Document *> documents);
    void chooseFiles();
    void goToFile();

    void fillRecentMenu(QMenu *menu);
    QString startFolder() const;
    /// With the document's own ending where none is given.
    QString proposedPath(const Document &document, const QString &ending = {}) const;

    QWidget *m_window;
    Workspace &m_workspace;
    Inspection &m_inspection;
    Project &m_project;
};

} // namespace vuescope
