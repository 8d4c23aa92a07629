#pragma once

#include "app/editor/editor.h"
#include "app/inspection/inspection.h"

namespace vuescope {

class Banner;

/// The content of a tab: an editor, and above it what there is to say about its document.
class EditorPage : public QWidget {
    Q_OBJECT

public:
    EditorPage(Document &document, Inspection &inspection);
    Editor &editor() const { return *m_editor; }

Q_SIGNALS:
    void overwriteRequested();
    void openRequested(const QString &path);

private:
    void updateBanner();
    void reload();

    Document &m_document;
    Banner *m_banner;
    Editor *m_editor;
};

} // namespace vuescope
