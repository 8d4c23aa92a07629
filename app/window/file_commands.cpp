#include "app/window/file_commands.h"

#include "app/window/folder_commands.h"

#include "app/folder/quick_open.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"
#include "app/window/examples.h"
#include "parser/view/json_writer.h"

#include <QFileDialog>
#include <QMenu>

namespace vuescope {
namespace {

QString templateFilters()
{
    return FileCommands::tr("Files with templates (%1);;All files (*)")
        .arg("*.vue *.html *.htm *.pug *.js *.mjs *.cjs *.jsx *.ts *.tsx *.blade.php *.twig *.erb");
}

/// Empty if the user cancels. A name that is typed without an ending gets the proposed one.
QString askWhereToSave(QWidget *parent, const QString &title, const QString &proposed, const QString &filters = {})
{
    QFileDialog dialog(parent, title, proposed, filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(proposed).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace

FileCommands::FileCommands(QWidget *window, Workspace &workspace, Inspection &inspection, Project &project)
    : QObject(window), m_window(window), m_workspace(workspace), m_inspection(inspection), m_project(project)
{
}

void FileCommands::fillFileMenu(QMenu *menu, const std::function<QString()> &renderCode)
{
    fillMenu(menu, {makeAction(this, ActionId::New, tr("&New"), [this] { m_workspace.create(freeName(), {}); }),
                    makeAction(this, ActionId::Open, tr("&Open…"), [this] { chooseFiles(); }),
                    makeAction(this, ActionId::OpenFolder, tr("Open &Folder…"),
                               [this] {
                                   if (const QString folder = QFileDialog::getExistingDirectory(
                                           m_window, tr("Open Folder"), startFolder());
                                       !folder.isEmpty()) {
                                       open(folder);
                                   }
                               }),
                    makeAction(this, ActionId::GoToFile, tr("&Go to File…"), [this] { goToFile(); })});
    QMenu *const recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });

    const QList<QAction *> forDocument{
        makeAction(this, ActionId::Save, tr("&Save"), [this] { save(*m_workspace.current()); }),
        makeAction(this, ActionId::SaveAs, tr("Save &As…"), [this] { saveAs(*m_workspace.current()); }),
        makeAction(this, ActionId::Close, tr("&Close"), [this] { close(m_workspace.current()); })};
    const QList<QAction *> forResult{makeAction(this, ActionId::ExportTree, tr("Export &Tree as JSON…"),
                                                [this] {
                                                    const View &view = *m_inspection.view();
                                                    exportText(nodeAsJson(view, view.root()) + u'\n', ".ast.json");
                                                }),
                                     makeAction(this, ActionId::ExportCode, tr("Export Render Co&de…"),
                                                [this, renderCode] { exportText(renderCode(), ".render.js"); })};
    QAction *const closeFolder =
        makeAction(this, ActionId::CloseFolder, tr("Close Fo&lder"), [this] { m_workspace.setFolder({}); });
    auto *const forFolder = new FolderCommands(m_window, m_project);
    connect(forFolder, &FolderCommands::reportMade, this, [this](const QString &html) {
        exportAs(html, joinPath(m_workspace.folder(), fileNameOf(m_workspace.folder()) + ".report.html"));
    });
    connect(forFolder, &FolderCommands::noticed, this, &FileCommands::notice);
    fillMenu(menu, {nullptr, forDocument[0], forDocument[1], nullptr, forResult[0], forResult[1], nullptr});
    fillMenu(menu, forFolder->actions());
    fillMenu(menu, {nullptr, forDocument[2], closeFolder,
                    makeAction(this, ActionId::Quit, tr("&Quit"), [this] { m_window->close(); })});

    const auto enable = [=, this] {
        for (QAction *const action : forDocument + forResult) {
            action->setEnabled(forResult.contains(action) ? m_inspection.view() != nullptr
                                                          : m_workspace.current() != nullptr);
        }
        closeFolder->setEnabled(!m_workspace.folder().isEmpty());
    };
    connect(&m_inspection, &Inspection::analysisChanged, this, enable);
    connect(&m_workspace, &Workspace::folderChanged, this, enable);
    enable();
}

void FileCommands::fillExamplesMenu(QMenu *menu)
{
    menu->setToolTipsVisible(true);
    for (const Example &example : examples()) {
        QAction *const action = menu->addAction(example.title, this, [this, example] {
            m_workspace.create(example.fileName, example.text(), example.hint);
        });
        action->setObjectName(example.fileName);
        action->setToolTip(plainToolTip(example.hint()));
    }
}

void FileCommands::fillRecentMenu(QMenu *menu)
{
    menu->clear();
    const QStringList paths = m_workspace.preferences().recentPaths();
    for (const QString &path : paths) {
        menu->addAction(withoutMnemonics(path), this, [this, path] { open(path); });
    }
    menu->addSeparator();
    menu->addAction(tr("Clear the List"), this, [this] { m_workspace.preferences().clearRecentPaths(); })
        ->setEnabled(!paths.isEmpty());
}

QString FileCommands::startFolder() const
{
    const Document *const document = m_workspace.current();
    QString folder = document != nullptr && !document->path().isEmpty() ? parentOf(document->path()).value_or(QString())
                                                                        : m_workspace.folder();
    // Qt's dialogs cannot enter a folder whose name is not UTF-8.
    while (displayPath(folder) != folder) {
        folder = parentOf(folder).value_or(QString());
    }
    return folder;
}

QString FileCommands::proposedPath(const Document &document, const QString &ending) const
{
    const QFileInfo name(document.name());
    const bool isText = displayPath(fileNameOf(document.path())) == fileNameOf(document.path());
    QString ownEnding = name.suffix().isEmpty() ? QString() : u'.' + name.suffix();
    if (const FileAnalysisPtr &analysis = document.analysis();
        analysis != nullptr && document.path().isEmpty() && analysis->settings.language.isEmpty()) {
        const char *const byKind[] = {".html", ".vue", ".html", ".js", ".pug"};
        ownEnding = byKind[static_cast<size_t>(analysis->kind)];
    }
    return joinPath(startFolder(),
                    (isText ? name.completeBaseName() : tr("Untitled")) + (ending.isEmpty() ? ownEnding : ending));
}

QString FileCommands::freeName() const
{
    QString name = tr("Untitled");
    for (int number = 2; std::ranges::contains(m_workspace.documents(), name, &Document::name); ++number) {
        name = tr("Untitled") + u' ' + QString::number(number);
    }
    return name;
}

void FileCommands::chooseFiles()
{
    for (const QString &path : QFileDialog::getOpenFileNames(m_window, tr("Open"), startFolder(), templateFilters())) {
        open(path);
    }
}

void FileCommands::goToFile()
{
    QStringList paths = m_workspace.preferences().recentPaths();
    paths.removeIf([](const QString &path) { return !stampOf(path).isFile(); });
    for (const ProjectFile &file : m_project.files()) {
        paths << file.source.path;
    }
    paths.removeDuplicates();
    auto *const dialog = new QuickOpen(m_window, paths, m_workspace.folder());
    connect(dialog, &QuickOpen::chosen, this, &FileCommands::open);
    dialog->open();
}

bool FileCommands::open(const QString &path)
{
    if (stampOf(path).isFolder()) {
        m_workspace.setFolder(path);
        return true;
    }
    const QString error = m_workspace.open(path);
    if (!error.isEmpty()) {
        askPlainly(m_window, QMessageBox::Warning, tr("Cannot open %1: %2.").arg(path, error));
    }
    return error.isEmpty();
}

bool FileCommands::save(Document &document)
{
    if (document.path().isEmpty()) {
        return saveAs(document);
    }
    // The watcher may not have reported a change yet.
    document.checkDisk();
    if (document.diskState() == Document::DiskState::ChangedOutside &&
        askPlainly(m_window, QMessageBox::Warning, tr("Another program has changed %1.").arg(document.name()),
                   tr("Saving replaces that change with the text here."), QMessageBox::Save | QMessageBox::Cancel,
                   QMessageBox::Cancel) != QMessageBox::Save) {
        return false;
    }
    return overwrite(document);
}

bool FileCommands::saveAs(Document &document)
{
    const QString path = askWhereToSave(m_window, tr("Save As"), proposedPath(document), templateFilters());
    if (const Document *const other = m_workspace.documentFor(path);
        !path.isEmpty() && other != nullptr && other != &document) {
        askPlainly(m_window, QMessageBox::Warning, tr("%1 is open in another tab. Close that one first.").arg(path));
        return false;
    }
    return !path.isEmpty() && write(document, path);
}

bool FileCommands::write(Document &document, const QString &path)
{
    const QString error = document.saveAs(path);
    if (!error.isEmpty()) {
        askPlainly(m_window, QMessageBox::Warning, tr("Cannot save %1: %2.").arg(path, error),
                   tr("The file is as it was, and your text is still here."));
    }
    return error.isEmpty();
}

void FileCommands::exportText(const QString &text, const QString &suffix)
{
    exportAs(text, m_workspace.current() != nullptr ? proposedPath(*m_workspace.current(), suffix)
                                                    : joinPath(startFolder(), tr("Untitled") + suffix));
}

void FileCommands::exportAs(const QString &text, const QString &proposed)
{
    const QString path = askWhereToSave(m_window, tr("Export"), proposed);
    if (const QString error = path.isEmpty() ? QString() : exportTextFile(path, text); !error.isEmpty()) {
        askPlainly(m_window, QMessageBox::Warning, tr("Cannot save %1: %2.").arg(path, error));
    }
}

bool FileCommands::confirmClose(QList<Document *> documents)
{
    documents.removeIf(std::not_fn(&Document::isModified));
    QMessageBox::StandardButton answer = QMessageBox::NoButton;
    for (Document *const document : std::as_const(documents)) {
        if (answer != QMessageBox::SaveAll) {
            m_workspace.setCurrent(document);
            const auto forAll =
                document != documents.back() ? QMessageBox::SaveAll | QMessageBox::NoToAll : QMessageBox::NoButton;
            answer =
                askPlainly(m_window, QMessageBox::Question, tr("Save the changes to %1?").arg(document->name()), {},
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel | forAll, QMessageBox::Save);
        }
        if (answer == QMessageBox::NoToAll) {
            return true;
        }
        if (answer == QMessageBox::Cancel || (answer != QMessageBox::Discard && !save(*document))) {
            return false;
        }
    }
    return true;
}

void FileCommands::close(Document *document)
{
    if (confirmClose({document})) {
        m_workspace.close(document);
    }
}

} // namespace vuescope
