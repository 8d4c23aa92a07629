#include "app/editor/editor_tabs.h"

#include "app/widgets/plain_text.h"

#include <QPainter>
#include <QTabBar>

namespace vuescope {

EditorTabs::EditorTabs(Workspace &workspace, Inspection &inspection) : m_workspace(workspace), m_inspection(inspection)
{
    setObjectName("editorTabs");
    tabBar()->setAccessibleName(tr("Open files"));
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    for (Document *const document : workspace.documents()) {
        addPage(document);
    }

    connect(&workspace, &Workspace::added, this, &EditorTabs::addPage);
    connect(&workspace, &Workspace::closing, this, [this](Document *document) {
        const QSignalBlocker quiet(this);
        EditorPage *const page = pageAt(tabOf(document));
        removeTab(tabOf(document));
        page->deleteLater();
        QMetaObject::invokeMethod(this, &EditorTabs::updateLabels, Qt::QueuedConnection);
    });
    connect(&workspace, &Workspace::currentChanged, this, &EditorTabs::showCurrent);
    connect(this, &QTabWidget::currentChanged, this,
            [this] { m_workspace.setCurrent(editor() != nullptr ? &editor()->source() : nullptr); });
    connect(this, &QTabWidget::tabCloseRequested, this,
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
    connect(added, &Editor::zoomRequested, this,
            [&preferences](int steps) { preferences.setZoom(preferences.zoom() + steps); });
    connect(added, &Editor::contextMenuAboutToShow, this, &EditorTabs::contextMenuAboutToShow);
    connect(added, &Editor::definitionRequested, this, &EditorTabs::definitionRequested);
    connect(page, &EditorPage::openRequested, this, &EditorTabs::openRequested);
    connect(page, &EditorPage::overwriteRequested, this, [this, document] { Q_EMIT overwriteRequested(document); });
    connect(document, &Document::stateChanged, page, [this] { updateLabels(); });
    const QSignalBlocker quiet(this);
    addTab(page, {});
    updateLabels();
}

/// A name that several tabs share is followed by the nearest folder in which their paths differ.
QString EditorTabs::labelOf(const Document &document) const
{
    const QStringList own = document.path().split(u'/');
    qsizetype shared = 0;
    for (const Document *const other : m_workspace.documents()) {
        const QStringList parts = other->path().split(u'/');
        if (other != &document && !other->path().isEmpty()) {
            shared = std::max(shared, std::mismatch(own.rbegin(), own.rend(), parts.rbegin(), parts.rend()).first -
                                          own.rbegin());
        }
    }
    return shared > 0 ? QStringLiteral("%1 (%2)").arg(document.name(), own.value(own.size() - shared - 1))
                      : document.name();
}

void EditorTabs::updateLabels()
{
    for (int index = 0; index < count(); ++index) {
        const Document &document = pageAt(index)->editor().source();
        setTabText(index, withoutMnemonics(labelOf(document)) + (document.isModified() ? " ●" : ""));
        setTabToolTip(index, plainToolTip(document.path()));
    }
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
