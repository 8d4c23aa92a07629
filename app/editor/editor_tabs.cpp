#include "app/editor/editor_tabs.h"

#include "app/editor/tab_bar.h"
#include "app/widgets/actions.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"

#include <QApplication>
#include <QClipboard>
#include <QPainter>
#include <QTabBar>

namespace vuescope {

EditorTabs::EditorTabs(Workspace &workspace, Inspection &inspection) : m_workspace(workspace), m_inspection(inspection)
{
    setObjectName("editorTabs");
    setTabBar(new TabBar);
    tabBar()->setAccessibleName(tr("Open files"));
    setDocumentMode(true);

    setMovable(true);
    tabBar()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tabBar(), &QWidget::customContextMenuRequested, this, &EditorTabs::showTabMenu);
    for (Document *const document : workspace.documents()) {
        addPage(document);
    }

    connect(&workspace, &Workspace::added, this, &EditorTabs::addPage);
    connect(&workspace, &Workspace::closing, this, [this](Document *document) {
        const QSignalBlocker quiet(this);
        EditorPage *const page = pageAt(tabOf(document));
        removeTab(tabOf(document));
        page->deleteLater();
        scheduleLabels();
    });
    connect(&workspace, &Workspace::currentChanged, this, &EditorTabs::showCurrent);
    connect(this, &QTabWidget::currentChanged, this,
            [this] { m_workspace.setCurrent(editor() != nullptr ? &editor()->source() : nullptr); });
    connect(tabBar(), &QTabBar::tabCloseRequested, this,
            [this](int index) { Q_EMIT closeRequested(&pageAt(index)->editor().source()); });
    connect(tabBar(), &QTabBar::tabMoved, &workspace, &Workspace::move);
}

Editor *EditorTabs::editor() const { return currentIndex() >= 0 ? &pageAt(currentIndex())->editor() : nullptr; }

void EditorTabs::addPage(Document *document)
{
    Preferences &preferences = m_workspace.preferences();
    auto *const page = new EditorPage(*document, m_inspection);
    Editor *const added = &page->editor();
    added->setZoom(preferences.zoom());
    connect(&preferences, &Preferences::zoomChanged, added,
            [added, &preferences] { added->setZoom(preferences.zoom()); });
    const auto wrap = [added, &preferences] {
        added->setLineWrapMode(preferences.wrapsLines() ? Editor::WidgetWidth : Editor::NoWrap);
    };
    wrap();
    connect(&preferences, &Preferences::wrappingChanged, added, wrap);
    connect(added, &Editor::zoomRequested, this,
            [&preferences](int steps) { preferences.setZoom(preferences.zoom() + steps); });
    connect(added, &Editor::contextMenuAboutToShow, this, &EditorTabs::contextMenuAboutToShow);
    connect(added, &Editor::definitionRequested, this, &EditorTabs::definitionRequested);
    connect(page, &EditorPage::openRequested, this, &EditorTabs::openRequested);
    connect(page, &EditorPage::overwriteRequested, this, [this, document] { Q_EMIT overwriteRequested(document); });
    connect(document, &Document::stateChanged, page, [this] { scheduleLabels(); });
    const QSignalBlocker quiet(this);

    addTab(page, withoutMnemonics(document->name()));
    scheduleLabels();
}

void EditorTabs::showTabMenu(QPoint point)
{
    const int index = tabBar()->tabAt(point);
    if (index < 0) {
        return;
    }
    const QPointer<Document> document = &pageAt(index)->editor().source();
    const auto close = [this, document](bool others) {
        for (Document *const each : QList(m_workspace.documents())) {
            if ((each != document) == others) {
                Q_EMIT closeRequested(each);
                // The user has kept this one, and so has called the whole off.
                if (m_workspace.documents().contains(each)) {
                    return;
                }
            }
        }
    };
    auto *const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillMenu(menu, {makeAction(menu, ActionId::CloseTab, tr("&Close"), [close] { close(false); }),
                    makeAction(menu, ActionId::CloseOtherTabs, tr("Close &Others"), [close] { close(true); }),
                    makeAction(menu, ActionId::CopyFilePath, tr("Copy &Path"),
                               [path = document->path()] { QApplication::clipboard()->setText(path); })});
    menu->actions()[1]->setEnabled(count() > 1);
    menu->actions()[2]->setEnabled(!document->path().isEmpty());
    menu->popup(tabBar()->mapToGlobal(point));
}

void EditorTabs::scheduleLabels()
{
    if (!std::exchange(m_labelsScheduled, true)) {
        QMetaObject::invokeMethod(this, &EditorTabs::updateLabels, Qt::QueuedConnection);
    }
}

/// A name that several tabs share is followed by the nearest folder in which their paths differ.
void EditorTabs::updateLabels()
{
    m_labelsScheduled = false;
    const auto endOfPath = [](const Document &document, int names) { return document.path().section(u'/', -names); };
    QHash<QString, int> endings;
    for (const Document *const document : m_workspace.documents()) {
        for (int names = 1; names <= document->path().count(u'/'); ++names) {
            ++endings[endOfPath(*document, names)];
        }
    }
    for (int index = 0; index < count(); ++index) {
        const Document &document = pageAt(index)->editor().source();
        int names = 1;
        while (endings.value(endOfPath(document, names)) > 1 && names <= document.path().count(u'/')) {
            ++names;
        }
        const QString folder = names > 1 ? " (" + document.path().section(u'/', -names, -names) + u')' : QString();
        const QString label = withoutMnemonics(document.name() + folder) + (document.isModified() ? " ●" : "");
        if (tabText(index) != label) {
            setTabText(index, label);
        }
        setTabToolTip(index, plainToolTip(document.path()));
    }
}

void EditorTabs::showEvent(QShowEvent *event)
{
    updateLabels();
    static_cast<TabBar *>(tabBar())->startMeasuring();
    QTabWidget::showEvent(event);
}

void EditorTabs::showCurrent()
{
    Document *const document = m_workspace.current();
    setCurrentIndex(tabOf(document));
    m_inspection.setDocument(document);
    if (document != nullptr) {
        // A restored caret is placed when its tab is first shown.
        if (editor()->caret() != document->caret) {
            editor()->setCaret(document->caret);
        }
        editor()->setFocus();
    }
    Q_EMIT editorChanged();
}

void EditorTabs::paintEvent(QPaintEvent *event)
{
    QTabWidget::paintEvent(event);
    if (count() == 0) {
        QPainter painter(this);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Open a file (Ctrl+O), drop one here, or choose one from the Examples menu."));
    }
}

} // namespace vuescope
