#include "app/editor/editor_page.h"

#include "app/editor/editor_link.h"
#include "app/widgets/banner.h"
#include "app/widgets/parts.h"
#include "app/widgets/plain_text.h"

namespace vuescope {

EditorPage::EditorPage(Document &document, Inspection &inspection)
    : m_document(document), m_banner(new Banner("documentBanner")), m_editor(new Editor(document))
{
    new EditorLink(*m_editor, inspection);
    QVBoxLayout *const column = makeColumn(this);
    column->addWidget(m_banner);
    column->addWidget(m_editor, 1);
    setFocusProxy(m_editor);
    connect(&document, &Document::stateChanged, this, &EditorPage::updateBanner);
    updateBanner();
}

void EditorPage::updateBanner()
{
    const auto overwrite = [this] { Q_EMIT overwriteRequested(); };
    switch (m_document.diskState()) {
    case Document::DiskState::ChangedOutside:
        m_banner->present(Banner::Tone::Warning,
                          tr("Another program has changed this file, and the text here differs from it."),
                          {{tr("Load Theirs"), [this] { reload(); }}, {tr("Save Mine Over It"), overwrite}});
        return;
    case Document::DiskState::Missing:
        m_banner->present(Banner::Tone::Warning, tr("This file has been moved or deleted."),
                          {{tr("Save It Again"), overwrite}});
        return;
    case Document::DiskState::InStep: break;
    }
    if (!m_document.failure().isEmpty()) {
        m_banner->present(Banner::Tone::Warning, m_document.failure());
    } else if (const std::optional<ExternalTemplate> &external = m_document.externalTemplate()) {
        m_banner->present(Banner::Tone::Note,
                          tr("This component's template is in %1.").arg(displayPath(fileNameOf(external->path))),
                          {{tr("Open It"), [this, path = external->path] { Q_EMIT openRequested(path); }}});
    } else if (m_document.hint().isEmpty()) {
        m_banner->hide();
    } else {
        m_banner->present(Banner::Tone::Note, m_document.hint(), {{tr("Hide"), [this] { m_document.setHint({}); }}});
    }
}

void EditorPage::reload()
{
    if (const QString error = m_document.reload(); !error.isEmpty()) {
        askPlainly(this, QMessageBox::Warning, tr("Cannot read %1: %2.").arg(m_document.path(), error));
    }
}

} // namespace vuescope
