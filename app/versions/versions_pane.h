#pragma once

#include "app/document/workspace.h"
#include "app/inspection/inspection.h"

#include <QPointer>
#include <QWidget>

class QSplitter;

namespace vuescope {

class VersionColumn;

/// The document under Vue 2 and Vue 3. For as long as it exists, the document on show is analysed under both.
class VersionsPane : public QWidget {
    Q_OBJECT

public:
    VersionsPane(Inspection &inspection, Workspace &workspace);
    Q_DISABLE_COPY_MOVE(VersionsPane)
    ~VersionsPane() override;

private:
    void link();
    void followDocument();
    void putVue2First();

    Inspection &m_own;
    Inspection m_other{Inspection::Side::Counterpart};
    QPointer<Document> m_compared;

    QSplitter *m_columns;
    VersionColumn *m_ownColumn;
    VersionColumn *m_otherColumn;
};

} // namespace vuescope
