#pragma once

#include "app/jobs/job.h"

#include "app/document/workspace.h"
#include "app/inspection/inspection.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QSplitter;

namespace vuescope {

class Previewer;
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
    void checkBehaviour(const std::shared_ptr<Previewer> &previewer);

    Inspection &m_own;
    Inspection m_other{Inspection::Side::Counterpart};
    QPointer<Document> m_compared;

    QSplitter *m_columns;
    VersionColumn *m_ownColumn;
    VersionColumn *m_otherColumn;
    QLabel *m_verdict;
    Job m_behaviourCheck;
};

} // namespace vuescope
