#pragma once

#include "app/files/text_file.h"

#include <QLockFile>
#include <QThreadPool>

namespace vuescope {

/// A document's unsaved state.
struct Draft {
    /// Empty for a document that was never saved.
    QString path;
    QString name;
    QString text;
    Encoding encoding;
    /// Of the text on disk from which the edits started.
    QByteArray baseDigest;
};

/// Keeps unsaved text where only the user can read it. Each running program has a locked folder of its own, so
/// drafts in a folder whose lock is free are what a crash left behind.
class RecoveryStore : public QObject {
    Q_OBJECT

public:
    RecoveryStore();
    Q_DISABLE_COPY_MOVE(RecoveryStore)
    ~RecoveryStore() override;

    struct Orphan {
        QString id;
        Draft draft;
    };
    /// Takes over what crashed runs left. The files stay, now as this run's, until they are discarded.
    std::vector<Orphan> adoptOrphans();

    // Both return at once, and take effect in the order in which they were called.
    void keep(const QString &id, std::function<Draft()> makeDraft);
    void discard(const QString &id);

Q_SIGNALS:
    void failed(const QString &reason);

private:
    QString fileFor(const QString &id) const { return m_folder + u'/' + id + ".json"; }

    QString m_root;
    QString m_folder;
    QLockFile m_lock;
    QThreadPool m_writer;
};

} // namespace vuescope
