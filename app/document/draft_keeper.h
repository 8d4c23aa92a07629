#pragma once

#include "app/document/document.h"

#include <QSet>
#include <QTimer>

namespace vuescope {

/// Keeps a draft in the recovery store for each document while it has unsaved edits.
class DraftKeeper : public QObject {
public:
    explicit DraftKeeper(RecoveryStore &store);

    void follow(Document *document);
    /// Drops the document's draft, and writes no new one.
    void release(Document *document);

private:
    void update();

    RecoveryStore &m_store;
    QSet<Document *> m_outdated;
    QTimer m_timer;
};

} // namespace vuescope
