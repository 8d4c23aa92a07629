#pragma once

#include "app/document/disk_watcher.h"
#include "app/document/draft_keeper.h"
#include "app/storage/preferences.h"

namespace vuescope {

class Previewer;

/// The open documents and folder. It keeps them in step with the disk, the options and the recovery store, and
/// knows no widget.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Preferences &preferences() { return m_preferences; }
    const QList<Document *> &documents() const { return m_documents; }
    /// Null when nothing is open.
    Document *current() const { return m_current; }
    void setCurrent(Document *document);
    void move(int from, int to);

    Document *documentFor(const QString &path) const;
    /// Makes the file current. Returns why it cannot be opened, or nothing.
    [[nodiscard]] QString open(const QString &path);
    Document *create(const QString &name, const QString &text, const Document::Hint &hint = {}, int caret = 0);
    /// Drops the document, unsaved edits and all.
    void close(Document *document);

    const QString &folder() const { return m_folder; }
    void setFolder(const QString &folder);
    /// The folder for which the document's options are remembered.
    QString optionsFolderOf(const Document &document) const;

    /// The file of the plug-in for Vue 2's compiler, or nothing. It is read again when it changes.
    const QString &pluginPath() const { return m_pluginPath; }
    /// Returns why the file cannot be read, or nothing.
    QString setPluginPath(const QString &path);

    const std::shared_ptr<Previewer> &previewer() const { return m_previewer; }

    /// Opens what was open last time, and what a crash left unsaved.
    void restore();
    void remember();
    /// Call when the user has been asked about every unsaved edit and the program is about to end.
    void discardDrafts();

Q_SIGNALS:
    void added(vuescope::Document *document);
    void closing(vuescope::Document *document);
    void currentChanged();
    void folderChanged();
    /// An open file has been saved, or changed by another program.
    void fileChanged();
    void recoveryFailed(const QString &reason);

private:
    Document *add(const QString &path, const QString &name, const TextFile &content);
    Document *restoreTab(const SavedTab &tab);
    void recover(const RecoveryStore::Orphan &orphan);
    void applyChoicesTo(Document &document);
    void applyChoices();
    void watchFiles();

    Preferences m_preferences;
    RecoveryStore m_recovery;
    QList<Document *> m_documents;
    Document *m_current = nullptr;
    QString m_folder;
    QString m_pluginPath;
    std::shared_ptr<Previewer> m_previewer;
    bool m_restoring = false;
    DiskWatcher m_watcher;
    DraftKeeper m_drafts;
};

} // namespace vuescope
