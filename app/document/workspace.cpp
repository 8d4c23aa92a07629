#include "app/document/workspace.h"

#include "parser/options/limits.h"
#include "parser/run/previewer.h"

#include <QScopedValueRollback>
#include <set>

namespace vuescope {

Workspace::Workspace() : m_previewer(std::make_shared<Previewer>(limits::threadStackBytes)), m_drafts(m_recovery)
{
    connect(&m_preferences, &Preferences::choicesChanged, this, &Workspace::applyChoices);
    connect(&m_recovery, &RecoveryStore::failed, this, &Workspace::recoveryFailed);
    connect(&m_watcher, &DiskWatcher::touched, this, [this](const QString &path) {
        if (path == m_pluginPath) {
            setPluginPath(path);
        }
        for (Document *const document : std::as_const(m_documents)) {
            if (document->path() == path) {
                document->checkDisk();
            }
        }
    });
}

void Workspace::setCurrent(Document *document)
{
    if (document == m_current) {
        return;
    }
    if (m_current != nullptr) {
        m_current->setActive(false);
    }
    m_current = document;
    if (document != nullptr) {
        document->setActive(true);
    }
    Q_EMIT currentChanged();
    remember();
}

void Workspace::move(int from, int to) { m_documents.move(from, to); }

Document *Workspace::documentFor(const QString &path) const
{
    const FileStamp wanted = stampOf(path);
    const auto found = std::ranges::find_if(m_documents, [&, whole = absolutePath(path)](const Document *document) {
        return !document->path().isEmpty() &&
               (wanted.exists() ? stampOf(document->path()).identity == wanted.identity : document->path() == whole);
    });
    return found != m_documents.end() ? *found : nullptr;
}

Document *Workspace::add(const QString &path, const QString &name, const TextFile &content)
{
    auto *const document = new Document(path, name, content);
    document->setParent(this);
    m_documents << document;
    m_drafts.follow(document);
    connect(document, &Document::fileChanged, this, [this] {
        applyChoices();
        watchFiles();
        remember();
        Q_EMIT fileChanged();
    });
    applyChoicesTo(*document);
    if (!m_restoring) {
        watchFiles();
    }
    Q_EMIT added(document);
    return document;
}

QString Workspace::open(const QString &path)
{
    Document *document = documentFor(path);
    if (document == nullptr) {
        const TextFile content = readTextFile(path);
        if (!content.error.isEmpty()) {
            return content.error;
        }
        document = add(absolutePath(path), displayPath(fileNameOf(path)), content);
    }
    if (!m_restoring) {
        m_preferences.addRecentPath(document->path());
        setCurrent(document);
    }
    return {};
}

Document *Workspace::create(const QString &name, const QString &text, const Document::Hint &hint, int caret)
{
    Document *const document = add({}, name, {text});
    document->setHint(hint);
    document->caret = caret;
    setCurrent(document);
    return document;
}

void Workspace::close(Document *document)
{
    const qsizetype index = m_documents.indexOf(document);
    if (document == m_current) {
        setCurrent(m_documents.value(index + 1, m_documents.value(index - 1)));
    }
    Q_EMIT closing(document);
    m_documents.removeAt(index);
    m_drafts.release(document);
    document->deleteLater();
    watchFiles();
    remember();
}

void Workspace::setFolder(const QString &folder)
{
    m_folder = folder.isEmpty() ? QString() : absolutePath(folder);
    if (!m_folder.isEmpty() && !m_restoring) {
        m_preferences.addRecentPath(m_folder);
    }
    applyChoices();
    Q_EMIT folderChanged();
    remember();
}

QString Workspace::optionsFolderOf(const Document &document) const
{
    return pathBelow(m_folder, document.path()) ? m_folder : parentOf(document.path()).value_or(QString());
}

QString Workspace::setPluginPath(const QString &path)
{
    const TextFile file = path.isEmpty() ? TextFile() : readTextFile(path);
    if (file.error.isEmpty()) {
        m_pluginPath = path.isEmpty() ? path : absolutePath(path);
        m_preferences.setPlugin(path.isEmpty() ? std::nullopt : std::optional(file.text));
        watchFiles();
    }
    return file.error;
}

void Workspace::applyChoicesTo(Document &document)
{
    ReadingChoices choices = m_preferences.choicesFor(optionsFolderOf(document));
    choices.kind = document.choices().kind;
    document.setChoices(choices);
}

void Workspace::applyChoices()
{
    std::ranges::for_each(m_documents, [this](Document *document) { applyChoicesTo(*document); });
}

void Workspace::watchFiles()
{
    QStringList paths{m_pluginPath};
    std::ranges::transform(m_documents, std::back_inserter(paths), &Document::path);
    paths.removeAll(QString());
    m_watcher.watch(paths);
}

void Workspace::discardDrafts()
{
    for (Document *const document : std::as_const(m_documents)) {
        m_drafts.release(document);
    }
}

void Workspace::recover(const RecoveryStore::Orphan &orphan)
{
    const Draft &draft = orphan.draft;
    // A relative path would name another file in each working folder.
    const QString path = draft.path.startsWith(u'/') ? draft.path : QString();
    Document *document = !path.isEmpty() && open(path).isEmpty() ? documentFor(path) : nullptr;
    if (document == nullptr || document->isModified()) {
        // Two runs may each have left a draft of one file. The second opens without a path.
        document = add(document == nullptr ? path : QString(), draft.name, {});
    }
    document->setHint([] { return tr("This text was not saved when Vuescope last stopped, and has been recovered."); });
    document->recover(orphan);
    setCurrent(document);
}

Document *Workspace::restoreTab(const SavedTab &tab)
{
    const TextFile content = readTextFile(tab.path);
    if (!content.error.isEmpty()) {
        return nullptr;
    }
    Document *const document = add(absolutePath(tab.path), displayPath(fileNameOf(tab.path)), content);
    ReadingChoices choices = document->choices();
    choices.kind = tab.kind;
    document->setChoices(choices);
    document->caret = tab.caret;
    return document;
}

void Workspace::restore()
{
    const QScopedValueRollback restoring(m_restoring, true);
    const SavedWork work = m_preferences.savedWork();
    if (stampOf(work.folder).isFolder()) {
        setFolder(work.folder);
    }
    Document *wasCurrent = nullptr;
    std::set<decltype(FileStamp::identity)> opened;
    for (int index = 0; const SavedTab &tab : work.tabs) {
        if (Document *const document = opened.insert(stampOf(tab.path).identity).second ? restoreTab(tab) : nullptr) {
            wasCurrent = index <= work.current || wasCurrent == nullptr ? document : wasCurrent;
        }
        ++index;
    }
    setCurrent(wasCurrent);
    for (const RecoveryStore::Orphan &orphan : m_recovery.adoptOrphans()) {
        recover(orphan);
    }
    watchFiles();
}

void Workspace::remember()
{
    if (m_restoring) {
        return;
    }
    SavedWork work{m_folder, {}, 0};
    for (const Document *const document : std::as_const(m_documents)) {
        if (!document->path().isEmpty()) {
            work.current = document == m_current ? static_cast<int>(work.tabs.size()) : work.current;
            work.tabs.push_back({document->path(), document->caret, document->choices().kind});
        }
    }
    m_preferences.setSavedWork(work);
}

} // namespace vuescope
