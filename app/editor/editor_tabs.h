#pragma once

#include "app/document/workspace.h"
#include "app/editor/editor_page.h"

#include <QMenu>
#include <QTabWidget>

namespace vuescope {

/// A tab for each document of the workspace.
class EditorTabs : public QTabWidget {
    Q_OBJECT

public:
    EditorTabs(Workspace &workspace, Inspection &inspection);
    /// Null when nothing is open.
    Editor *editor() const;
    /// Brings the tabs and the inspection to the workspace's current document.
    void showCurrent();

Q_SIGNALS:
    void editorChanged();
    void closeRequested(vuescope::Document *document);
    void overwriteRequested(vuescope::Document *document);
    void contextMenuAboutToShow(QMenu *menu);
    void definitionRequested();
    void openRequested(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    EditorPage *pageAt(int index) const { return qobject_cast<EditorPage *>(widget(index)); }
    int tabOf(const Document *document) const { return static_cast<int>(m_workspace.documents().indexOf(document)); }
    void addPage(Document *document);
    void showTabMenu(QPoint point);
    void scheduleLabels();
    void updateLabels();

    Workspace &m_workspace;
    Inspection &m_inspection;
    bool m_labelsScheduled = false;
};

} // namespace vuescope
